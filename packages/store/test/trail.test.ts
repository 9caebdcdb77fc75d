import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { digestWhileRead, forgetSession, halfReadSession, keptDigest } from '../src/index.ts';
import { startReading } from '../src/indexer/read-source.ts';
import { LostTrail } from '../src/indexer/trail.ts';
import { setUp } from './setup.ts';

const STEPS_PER_BATCH = 150;

const work = (turns) =>
  Array.from({ length: turns }, (_, at) => [
    { user: `Port module ${at}` },
    { run: `npm test module-${at}`, output: '1 passed' },
    { assistant: 'Ported.' },
    ...(at % 100 === 99 ? [{ compaction: 'Modules were ported.' }] : []),
  ]).flat();

/** A real batch is 4 MB. */
const inSmallBatches = (reader) => ({
  ...reader,
  *parse(source, cursor) {
    let steps = 0;
    for (const event of reader.parse(source, cursor)) {
      yield event;
      if (event.kind === 'step' && ++steps % STEPS_PER_BATCH === 0) yield { kind: 'checkpoint', cursor: null };
    }
  },
});

/** Trails a session, committing one more batch whenever the trail has caught up. */
function trail({ index, readers }, { agent }, onWait = () => {}) {
  const reader = inSmallBatches(readers.find((each) => each.agent === agent));
  const [{ source }] = reader.roots([]).flatMap((root) => [...reader.locate(root)]);
  const reading = startReading(index, { reader, source });
  reading.next()();
  const session = halfReadSession(index, 0);
  let givenEarly = 0;
  function wait() {
    reading.next()();
    onWait(session);
  }
  function make(history) {
    const messages = [];
    for (const message of history) {
      messages.push(message);
      if (!reading.isDone()) givenEarly++;
    }
    return messages;
  }
  return {
    run: () => digestWhileRead(index, session, 'v1', { reader, wait }, make),
    kept: () => keptDigest(index, session, 'v1'),
    givenEarly: () => givenEarly,
  };
}

const rowsOf = ({ file }) => readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);

/** Goes on from an earlier row of a Claude Code session. */
function continueFrom(session, parentUuid, contents) {
  for (const content of contents) {
    const uuid = randomUUID();
    const row = { type: 'user', parentUuid, uuid, sessionId: session.id, message: { role: 'user', content } };
    appendFileSync(session.file, `${JSON.stringify(row)}\n`);
    parentUuid = uuid;
  }
  appendFileSync(session.file, `${JSON.stringify({ type: 'last-prompt', leafUuid: parentUuid })}\n`);
}

const prompts = Array.from({ length: 900 }, (_, at) => `Try it another way, ${at}`);
const promptRow = (session, text) => rowsOf(session).find((row) => row.message?.content === text);

describe('a digest that is made while its session is read', () => {
  it.each(['claude', 'codex', 'pi'])('has the whole history of a %s session, most of it early', (agent) => {
    const machine = setUp();
    const session = machine.add(agent, work(2000));
    const { run, kept, givenEarly } = trail(machine, session);
    run();
    const history = machine.messages(machine.list()[0]);
    expect(kept()).toEqual(history);
    expect(givenEarly()).toBeGreaterThan(history.length / 2);
  });

  it('leaves out turns that were rewound', () => {
    const machine = setUp();
    const session = machine.add('claude', work(1390));
    continueFrom(session, promptRow(session, 'Port module 1350').parentUuid, prompts);
    const { run, kept } = trail(machine, session);
    run();
    expect(kept()).toEqual(machine.messages(machine.list()[0]));
    expect(kept().map(({ text }) => text)).toContain('Port module 1349');
    expect(kept().map(({ text }) => text)).not.toContain('Port module 1350');
  });

  it('is not kept if a rewind reaches back past what it was given', () => {
    const machine = setUp();
    const session = machine.add('claude', work(2000));
    continueFrom(session, promptRow(session, 'Port module 20').parentUuid, prompts);
    const { run, kept } = trail(machine, session);
    expect(run).toThrow(LostTrail);
    expect(kept()).toBeUndefined();
  });

  it('is not kept if a call that it was given gets its result much later', () => {
    const machine = setUp();
    const session = machine.add('claude', work(2000));
    const rows = rowsOf(session);
    const call = rows.flatMap((row) => row.message?.content ?? []).find((block) => block.type === 'tool_use');
    const result = [{ type: 'tool_result', tool_use_id: call.id, content: 'Exit code 1', is_error: true }];
    continueFrom(session, rows.findLast((row) => row.uuid).uuid, [result]);
    const { run, kept } = trail(machine, session);
    expect(run).toThrow(LostTrail);
    expect(kept()).toBeUndefined();
  });

  it('is not kept if the session is forgotten meanwhile', () => {
    const machine = setUp();
    const session = machine.add('claude', work(300));
    const { run } = trail(machine, session, (stored) => forgetSession(machine.index, stored));
    expect(run).toThrow(LostTrail);
    expect(machine.index.sqlite.prepare('select count(*) from digests').pluck().get()).toBe(0);
  });
});
