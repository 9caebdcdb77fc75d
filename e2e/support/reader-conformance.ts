import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSource, followSession, hostFor, locateSources, readSession, readSessionById } from './read-session.ts';
import { scratchFolder } from './scratch.ts';

const SEED = 20_261;

export const BEATS = [
  { user: 'Store heights in metres. Ünïcödé, 潮汐 and 🌊 must survive,\u2028as must this line.' },
  { read: 'src/tide.js', content: 'export const unit = "feet";\n' },
  { edit: 'src/tide.js', before: 'feet', after: 'metres' },
  { run: 'npm test', output: 'FAIL tide.test.js\nexpected 3, received 10', exitCode: 1 },
  { assistant: 'One test still expects feet.' },
  { compaction: 'Heights are now stored in metres.' },
  { user: 'Fix that test.' },
  { skill: 'testing' },
  { todos: [{ text: 'Fix the test', done: false }] },
  { edit: 'tide.test.js', before: '10', after: '3', fails: true },
  { stop: 'interrupt' },
  { user: 'Try again.' },
  { assistant: 'Trying.' },
  { queued: 'Also update the README.' },
  { stop: 'usage-limit' },
];

const isText = (value) => typeof value === 'string';
const isCount = (value) => Number.isFinite(value);
const optional = (check) => (value) => value === undefined || check(value);
const oneOf = (words) => (value) => words.split(' ').includes(value);
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
const shaped = (fields) => (value) => !!value && Object.entries(fields).every(([key, check]) => check(value[key]));
const tagged = (tag, shapes) => (value) => Object.hasOwn(shapes, value?.[tag]) && shaped(shapes[value[tag]])(value);

const isChange = shaped({
  path: isText,
  change: oneOf('added modified deleted'),
  addedLines: isCount,
  removedLines: isCount,
});
const isTodo = shaped({ id: optional(isText), text: isText, status: oneOf('pending active done cancelled') });
const isAction = tagged('type', {
  read: { paths: listOf(isText) },
  edit: { changes: listOf(isChange), diff: isText },
  run: { command: isText },
  skill: { name: isText, path: optional(isText) },
  todos: { todos: listOf(isTodo) },
  subagent: { description: isText, sessionId: optional(isText) },
  plan: { plan: isText },
  other: {},
});
const isResult = shaped({
  outcome: oneOf('ok failed declined interrupted unrecorded'),
  output: isText,
  totalLines: optional(isCount),
  exitCode: optional(isCount),
});
const isBody = tagged('kind', {
  user: { images: optional(isCount), replyTo: optional(isText) },
  assistant: {},
  tool: { name: isText, action: isAction, result: optional(isResult) },
  summary: { of: oneOf('compaction branch') },
  notice: { reason: oneOf('interrupt api-error usage-limit undelivered subagent-report task info') },
});
const isMeta = shaped({
  ...Object.fromEntries(['cwd', 'branch', 'title', 'model', 'effort'].map((key) => [key, optional(isText)])),
  parent: optional(shaped({ kind: oneOf('fork subagent'), id: isText })),
  contextTokens: optional(isCount),
  contextWindow: optional(isCount),
});

export function expectWellFormed(session) {
  const isMessage = (message) => isText(message.text) && Number.isInteger(message.at) && isBody(message);
  expect([...session.messages.values()].filter((message) => !isMessage(message))).toEqual([]);
  expect(session.meta).toSatisfy(isMeta);
  for (const view of [session.history, session.live]) expect(new Set(view).size).toBe(view.length);
}

const content = ({ history, live, meta, warning, skipped }) => ({ history, live, meta, warning, skipped });

/** Pointers hold byte offsets, which move when the layout of a file does. */
const withoutPointers = (session) =>
  JSON.parse(JSON.stringify(content(session), (key, value) => (key === 'pointer' ? undefined : value)));

const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);
const WRONG_VALUES = ['null', 'true', '-1', '1e999', '""', '"__proto__"', '"constructor"', '[]', '[null]', '{}', DEEP];

/** Replaces one value, anywhere in a line of JSON, with other JSON text. */
function replaceValue(line, pick, replacement) {
  const row = JSON.parse(line);
  const places = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key],
      ...(value && typeof value === 'object' ? places(value) : []),
    ]);
  const all = places(row);
  const [holder, key] = all[pick % all.length];
  holder[key] = '<replaced>';
  return JSON.stringify(row).replace('"<replaced>"', () => replacement);
}

/** Points a row's parent link at any row, itself and its descendants included. */
function relink(line, pick, lines) {
  const { uuid, id } = JSON.parse(lines[pick % lines.length]);
  return line.replace(/("parent(?:Uuid|Id)"):(?:null|"[^"]*")/, `$1:${JSON.stringify(uuid ?? id ?? null)}`);
}

const MUTATIONS = [
  () => '',
  (line) => `${line}\n${line}`,
  (line, pick) => line.slice(0, pick % line.length),
  (line, pick) => Buffer.from(line).fill(0xff, pick % line.length, Math.min((pick % line.length) + 3, line.length)),
  relink,
  ...WRONG_VALUES.map((value) => (line, pick) => replaceValue(line, pick, value)),
];

/** What every reader of a JSON Lines format must do. `build` is the agent's builder. Not every format has `summaries`. */
export function readerConformance({ createAgent, build, summaries = true }) {
  function built(beats = BEATS) {
    const home = scratchFolder();
    const script = { id: '0199c0de-0000-7000-8000-000000000001', cwd: '/work/tides', startedAt: 1.79e12, beats };
    const session = build(home, script);
    const { reader } = createAgent(hostFor(home));
    return { ...session, reader, bytes: readFileSync(session.file), whole: readSessionById(reader, session.id) };
  }

  test('reads every row that its agent writes', () => {
    const { whole } = built();
    expectWellFormed(whole);
    expect(whole.skipped).toEqual({});
    expect(whole.history.find(({ kind }) => kind === 'user').text).toBe(BEATS[0].user);
    expect(whole.live.length < whole.history.length).toBe(summaries);
  });

  test('a file that is rewritten during a pass is read again in the next', () => {
    const { reader, file, bytes, whole } = built();
    const rewriting = {
      ...reader,
      *parse(source, cursor) {
        for (const event of reader.parse(source, cursor)) {
          if (event.kind === 'message' && !cursor)
            writeFileSync(file, bytes.toString().replaceAll(BEATS[0].user, 'Rewritten'));
          yield event;
        }
      },
    };
    const read = followSession(rewriting);
    read(whole.source);
    expect(read(findSource(reader, whole.source.id)).history.find(({ kind }) => kind === 'user').text).toBe(
      'Rewritten',
    );
  });

  test('reading in any number of appends, cut at any byte, equals reading once', () => {
    const { reader, file, bytes, whole } = built();
    const cutsAnywhere = fc.array(fc.nat(bytes.length), { maxLength: 12 });
    const property = fc.property(cutsAnywhere, (cuts) => {
      const read = followSession(reader);
      writeFileSync(file, '');
      let [from, session] = [0, undefined];
      for (const to of [...cuts.toSorted((a, b) => a - b), bytes.length]) {
        appendFileSync(file, bytes.subarray(from, to));
        from = to;
        for (const source of locateSources(reader)) session = read(source);
      }
      expect(withoutPointers(session)).toEqual(withoutPointers(whole));
    });
    fc.assert(property, { seed: SEED, numRuns: 30 });
  });

  test('extend agrees with resolve after every row', () => {
    const { reader, file, bytes } = built();
    const read = followSession(reader);
    writeFileSync(file, '');
    for (const line of bytes.toString().trimEnd().split('\n')) {
      appendFileSync(file, `${line}\n`);
      for (const source of locateSources(reader)) {
        expect(content(read(source))).toEqual(content(readSession(reader, source)));
      }
    }
  });

  test('an ordinary turn extends the views without a full walk', () => {
    const { reader, id, append } = built(BEATS.slice(0, 5));
    const read = followSession(reader);
    read(findSource(reader, id));
    append([{ user: 'And now?' }, { run: 'ls', output: 'src' }, { assistant: 'Done.' }]);
    const session = read(findSource(reader, id));
    expect(session.extended).toBe(true);
    expect(session.live.at(-1).text).toBe('Done.');
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \n')}`],
    ['no final newline', (text) => text.trimEnd()],
  ])('a file with %s reads the same', (_name, change) => {
    const { reader, id, file, bytes, whole } = built();
    writeFileSync(file, change(bytes.toString()));
    expect(withoutPointers(readSessionById(reader, id))).toEqual(withoutPointers(whole));
  });

  test('damaged rows never crash it or yield a malformed message', () => {
    const { reader, file, bytes } = built();
    const lines = bytes.toString().trimEnd().split('\n');
    const damage = fc.tuple(fc.nat(lines.length - 1), fc.constantFrom(...MUTATIONS), fc.nat(100_000));
    const property = fc.property(
      fc.array(fc.noBias(damage), { minLength: 1, maxLength: 30, size: 'max' }),
      (damages) => {
        const damaged = [...lines];
        for (const [index, mutate, pick] of damages) damaged[index] = mutate(lines[index], pick, lines);
        writeFileSync(file, Buffer.concat(damaged.flatMap((line) => [Buffer.from(line), Buffer.from('\n')])));
        for (const source of locateSources(reader)) expectWellFormed(readSession(reader, source));
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 150 });
  });
}

/** For an agent whose `write` needs no installed program. */
export function writerConformance({ createAgent, install = { path: 'unused', version: undefined, help: '' } }) {
  test('any turns, written and read back, are the same turns', async () => {
    const home = scratchFolder();
    const cwd = join(home, 'my_project.v2 é');
    mkdirSync(cwd);
    const agent = createAgent(hostFor(home));
    const anyText = fc.string({
      unit: fc.oneof(
        fc.constantFrom('\n', '"', '\\', '<', '/', '\u2028'),
        fc.string({ unit: 'grapheme', maxLength: 3 }),
      ),
    });
    const text = anyText.map((words) => words.trim()).filter((words) => words !== '');
    const property = fc.asyncProperty(fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 6 }), async (pairs) => {
      const turns = pairs.flatMap(([asked, said]) => [
        { role: 'user', text: asked },
        { role: 'assistant', text: said },
      ]);
      const { id } = await agent.write({ title: 'Tide tables', cwd, turns }, install);
      const { live, meta } = readSessionById(agent.reader, id);
      expect(live.map(({ kind, text }) => ({ role: kind, text }))).toEqual(turns);
      expect(meta.cwd).toBe(cwd);
    });
    await fc.assert(property, { seed: SEED, numRuns: 25 });
  });
}
