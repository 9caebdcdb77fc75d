import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lacksProgram } from '@support/needs.ts';
import { findSource, followSession, locateSources } from '@support/read-session.ts';
import { expect, test } from 'vitest';
import { assistant, call, codexHome, event, header, output, paginated, texts, user, uuid } from './rows.ts';

const [THREAD, OTHER, REWIND] = [uuid(1), uuid(2), uuid(3)];

const turn = (n, text) => [event('task_started', { turn_id: uuid(100 + n) }), user(text), assistant(`Re: ${text}`)];
const TWO_TURNS = [header(THREAD), ...turn(1, 'one'), ...turn(2, 'two')];
const continuing = (id, base, end, fields) =>
  header(id, { history_base: { thread_id: base, end_ordinal_exclusive: end }, ...fields });
const numbered = (view) => view.map(({ n, text }) => `${n} ${text}`);

test('a rewound thread is one session, and its messages keep their numbers', () => {
  const { home, reader, save } = codexHome();
  const first = save(THREAD, paginated(TWO_TURNS));
  const read = followSession(reader);
  read(findSource(reader, THREAD));

  const file = save(`${THREAD}_${REWIND}`, paginated([continuing(THREAD, THREAD, 4), ...turn(3, 'three')], 4));
  expect([...reader.locate(join(home, '.codex'), first)]).toMatchObject([{ source: { file } }]);
  expect(locateSources(reader)).toMatchObject([{ id: THREAD, file }]);
  expect(numbered(read(findSource(reader, THREAD)).history)).toEqual(['1 one', '2 Re: one', '5 three', '6 Re: three']);
});

test('a fork of a rewound thread reads through both earlier rollouts, archived or not', () => {
  const { reader, save, read } = codexHome();
  const command = [call('c1', 'exec_command', { cmd: 'ls' }), output('c1', 'tide.js')];
  save(
    THREAD,
    paginated([header(THREAD), ...command, ...turn(1, 'one'), ...turn(2, 'two')]),
    '.codex/archived_sessions',
  );
  save(`${THREAD}_${REWIND}`, paginated([continuing(THREAD, THREAD, 6), ...turn(3, 'three'), ...turn(4, 'four')], 6));
  save(OTHER, paginated([continuing(OTHER, REWIND, 10, { forked_from_id: THREAD }), user('five')], 10));

  const fork = read(OTHER);
  expect(texts(fork.history)).toEqual(['ls', 'one', 'Re: one', 'three', 'Re: three', 'five']);
  expect(fork.meta.parent).toEqual({ kind: 'fork', id: THREAD });
  expect([...fork.messages.keys()].slice(0, 5)).toEqual([...read(THREAD).messages.keys()].slice(0, 5));
  expect(reader.expand(fork.source, fork.history[0].result.pointer).text).toBe('tide.js');
});

test('reading can go on from a checkpoint inside an earlier rollout', () => {
  const { reader, save } = codexHome();
  save(THREAD, paginated([header(THREAD), assistant('x'.repeat(5e6)), user('one'), user('dropped')]));
  save(OTHER, paginated([continuing(OTHER, THREAD, 3), user('two')], 3));
  const source = findSource(reader, OTHER);
  const { cursor } = [...reader.parse(source, undefined)].find(({ kind }) => kind === 'checkpoint');
  const rest = [...reader.parse(source, JSON.parse(JSON.stringify(cursor)))];
  expect(rest.flatMap((read) => (read.kind === 'restart' ? 'restart' : (read.body?.text ?? [])))).toEqual([
    'one',
    'two',
  ]);
});

test.each([
  ['is missing', REWIND],
  ['leads in a circle', OTHER],
])('an earlier rollout that %s is reported', (_name, base) => {
  const { save, read } = codexHome();
  save(OTHER, paginated([continuing(OTHER, base, 4), user('two')], 4));
  const { history, warning } = read(OTHER);
  expect([texts(history), warning]).toEqual([['two'], expect.stringContaining('missing')]);
});

test('an old fork shares keys with its parent, and an unrelated thread with the same words does not', () => {
  const { save, read } = codexHome();
  const rows = [user('one'), assistant('1')];
  save(THREAD, [header(THREAD), ...rows]);
  save(OTHER, [header(OTHER, { forked_from_id: THREAD }), header(THREAD, { cwd: '/elsewhere' }), ...rows]);
  save(REWIND, [header(REWIND), ...rows]);
  const [parent, fork, unrelated] = [THREAD, OTHER, REWIND].map((id) => [...read(id).messages.keys()]);
  expect(fork).toEqual(parent);
  expect(unrelated.filter((key) => parent.includes(key))).toEqual([]);
  expect(read(OTHER).meta.cwd).toBe('/work/my-tides.v2');
});

test.skipIf(lacksProgram('zstd'))('numbers and pointers survive archiving, compressing and unpacking', () => {
  const { home, reader, save } = codexHome();
  const noise = Array.from({ length: 40_000 }, (_, n) => Math.imul(n, 0x9e3779b1).toString(36)).join(' ');
  const file = save(THREAD, [
    ...TWO_TURNS,
    assistant(noise),
    call('c1', 'shell', { command: 'ls' }),
    output('c1', 'a.js'),
  ]);
  const read = followSession(reader);
  const { history } = read(findSource(reader, THREAD));

  const archived = join(home, '.codex/archived_sessions', basename(file));
  mkdirSync(join(archived, '..'));
  const moves = [
    () => renameSync(file, archived),
    () => execFileSync('zstd', ['-q', '--rm', archived]),
    () => execFileSync('zstd', ['-q', '-d', `${archived}.zst`]),
  ];
  for (const move of moves) {
    move();
    const source = findSource(reader, THREAD);
    expect(read(source).history).toEqual(history);
    expect(reader.expand(source, history.at(-1).result.pointer).text).toBe('a.js');
  }
  expect(locateSources(reader)).toMatchObject([{ file: archived }]);
});

test('a rename changes the stamp and the title', () => {
  const { home, reader, save } = codexHome();
  save(THREAD, TWO_TURNS);
  const read = followSession(reader);
  const before = read(findSource(reader, THREAD)).source;
  const titles = join(home, '.codex/session_index.jsonl');
  for (const thread_name of ['Old', 'New']) appendFileSync(titles, `${JSON.stringify({ id: THREAD, thread_name })}\n`);
  const [{ source }, ...others] = reader.locate(join(home, '.codex'), titles);
  expect(source.stamp).not.toBe(before.stamp);
  expect([read(source).meta.title, others]).toEqual(['New', []]);
});

test('honours CODEX_HOME, and extra folders at any level', () => {
  const { home, reader, save } = codexHome((home) => ({ CODEX_HOME: join(home, 'moved') }));
  save(THREAD, TWO_TURNS, 'moved/sessions');
  save(OTHER, [header(OTHER)], 'laptop/.codex/sessions/2026/03/01');
  for (const folder of ['laptop', 'laptop/.codex', 'laptop/.codex/sessions']) {
    expect(locateSources(reader, [join(home, folder)]).map(({ id }) => id)).toEqual([THREAD, OTHER]);
  }
});

test('watches rollouts and titles, and nothing else in Codex’s folder', () => {
  const { reader } = codexHome();
  const paths = ['', 'session_index.jsonl', 'sessions/2026/03', 'sessions/2026/03/01/a.jsonl', 'archived_sessions'];
  const others = ['history.jsonl', 'state_5.sqlite-wal', 'packages/bin', 'sessions/2026/03/01/.baton-1.tmp'];
  expect([...paths, ...others].filter((path) => reader.watches('/codex', join('/codex', path)))).toEqual(paths);
});

test('a file with another name goes by its header, even in the earliest layout; a stray one is reported', () => {
  const { home, reader, save, read } = codexHome();
  const context = user('<environment_context>\nCurrent working directory: /old\n</environment_context>').payload;
  const file = save('copy', [
    { id: THREAD, timestamp: '2025-08-01T10:00:00Z' },
    { record_type: 'state' },
    context,
    user('one').payload,
  ]);
  expect(read(THREAD)).toMatchObject({ history: [{ text: 'one' }], meta: { cwd: '/old' } });
  writeFileSync(file, '{"type":"other"}\n');
  expect([...reader.locate(join(home, '.codex'))]).toEqual([{ kind: 'unreadable', file, reason: 'no session header' }]);
  rmSync(file);
  expect([...reader.locate(join(home, '.codex'), file)]).toEqual([]);
});

test.skipIf(lacksProgram('zstd'))('pointers into a compressed rollout are followed in any order', () => {
  const { reader, save, read } = codexHome();
  const runs = ['a', 'b', 'c'].flatMap((id) => [call(id, 'shell', { command: id }), output(id, `from ${id}`)]);
  execFileSync('zstd', ['-q', '--rm', save(THREAD, [header(THREAD), ...runs])]);
  const { source, history } = read(THREAD);
  const texts = [0, 2, 2, 1].map((at) => reader.expand(source, history[at].result.pointer).text);
  expect(texts).toEqual(['from a', 'from c', 'from c', 'from b']);
});
