import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { carryOver, carryOverRefit } from '../src/review/saving/lines.ts';
import { createSaveQueue } from '../src/review/saving/save-queue.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const LATENCY_MS = 100;

/** A queue and its server, whose refit drops the line "old". */
function setUp({ writing = null } = {}) {
  const server = {
    draft: { status: 'draft', version: 1, brief: 'top\nold\nend', goal: '', writing },
    fault: null,
    kept: null,
    warnings: [],
    change(change) {
      server.draft = { ...server.draft, ...change, version: server.draft.version + 1 };
    },
  };
  function apply({ version, edit }) {
    if (server.fault === 'down') return { kind: 'unreachable' };
    if (server.fault === 'full') return { kind: 'refused', message: 'The disk is full' };
    if (version !== server.draft.version) return { kind: 'stale', draft: server.draft };
    if (edit.kind === 'text') server.change({ brief: edit.text });
    else server.change({ brief: server.draft.brief.replace('old\n', ''), goal: edit.goal ?? server.draft.goal });
    return server.fault === 'mute' ? { kind: 'unreachable' } : { kind: 'saved', draft: server.draft };
  }
  const queue = createSaveQueue(server.draft, {
    save(request) {
      const result = apply(request);
      return new Promise((resolve) => setTimeout(resolve, LATENCY_MS, result));
    },
    keep: (value) => (server.kept = value),
    warn: (message) => server.warnings.push(message),
  });
  const type = (more) => queue.typeText(queue.state().text + more);
  return { server, queue, type };
}

const settle = () => vi.advanceTimersByTimeAsync(10_000);

async function flush(queue) {
  const flushed = queue.flush();
  await settle();
  return flushed;
}

test('a flush saves the text, the goal and the waiting edits', async () => {
  const { server, queue, type } = setUp();
  queue.edit({ kind: 'refit' });
  queue.typeGoal('ship it');
  type('\nmine');
  expect(await flush(queue)).toMatchObject({ brief: 'top\nend\nmine', goal: 'ship it', version: 4 });
  expect(server.kept).toBeNull();
});

test('what is typed during a refit is carried over, and the echo of the refit is no conflict', async () => {
  const { server, queue, type } = setUp();
  queue.edit({ kind: 'refit' });
  await vi.advanceTimersByTimeAsync(LATENCY_MS / 2);
  type('\nmine');
  queue.receive(server.draft);
  await settle();
  expect(server.draft.brief).toBe('top\nend\nmine');
  expect(queue.state()).toMatchObject({ text: 'top\nend\nmine', trouble: null });
});

test("a model's draft keeps the typing, and is not launched unseen", async () => {
  const { server, queue, type } = setUp({ writing: { writer: 'model', progress: '' } });
  type('\nmine');
  server.change({ brief: 'top\nbetter\nend', writing: null });
  expect(await flush(queue)).toBeNull();
  expect((await flush(queue)).brief).toBe('top\nbetter\nend\nmine');
});

test.each([
  ['mine', 'top\nold\nend\nmine'],
  ['theirs', 'theirs\nold\nend'],
  ['both', 'theirs\nold\nend\nmine'],
])('a change from another tab waits for the choice: %s', async (choice, brief) => {
  const { server, queue, type } = setUp();
  type('\nmine');
  server.change({ brief: 'theirs\nold\nend' });
  expect(await flush(queue)).toBeNull();
  expect(server.draft.version).toBe(2);
  expect(server.kept).toEqual({ base: 'top\nold\nend', text: 'top\nold\nend\nmine', baseGoal: '', goal: null });
  queue.choose(choice);
  await settle();
  expect(server.draft.brief).toBe(brief);
});

test.each([
  ['mine', 'Mine'],
  ['theirs', 'Theirs'],
  ['both', 'Theirs\nMine'],
])('a goal from another tab waits for the choice, and its text is taken in: %s', async (choice, goal) => {
  const { server, queue } = setUp();
  queue.typeGoal('Mine');
  server.change({ goal: 'Theirs', brief: 'their text' });
  expect(await flush(queue)).toBeNull();
  expect(server.draft.goal).toBe('Theirs');
  expect(server.kept).toMatchObject({ baseGoal: '', goal: 'Mine' });
  queue.choose(choice);
  await settle();
  expect(server.draft).toMatchObject({ goal, brief: 'their text' });
  expect(queue.state()).toMatchObject({ goal, trouble: null });
});

test('a goal is no conflict with text from another tab, nor with its own save whose answer was lost', async () => {
  const { server, queue } = setUp();
  queue.typeGoal('Mine');
  server.change({ brief: 'their text' });
  await settle();
  server.fault = 'mute';
  queue.typeGoal('Mine, and');
  await vi.advanceTimersByTimeAsync(700);
  queue.typeGoal('Mine, and more');
  server.fault = null;
  await settle();
  expect(server.draft).toMatchObject({ goal: 'Mine, and more', brief: 'their text' });
});

test.each(['down', 'mute'])('typing outlasts a server that is %s', async (fault) => {
  const { server, queue, type } = setUp();
  server.fault = fault;
  type('\none');
  await vi.advanceTimersByTimeAsync(700);
  expect(queue.state().trouble).toEqual({ kind: 'unreachable' });
  type('\ntwo');
  server.fault = null;
  await settle();
  expect(server.draft.brief).toBe('top\nold\nend\none\ntwo');
  expect(queue.state().trouble).toBeNull();
});

test('refused text stays, and a refused option is dropped with a warning', async () => {
  const { server, queue, type } = setUp();
  server.fault = 'full';
  queue.edit({ kind: 'refit' });
  await settle();
  expect(server.warnings).toEqual(['The disk is full']);
  type('\nmine');
  expect(await flush(queue)).toBeNull();
  expect(server.kept.text).toBe('top\nold\nend\nmine');
});

test('a launch does not go ahead without an option that was just refused', async () => {
  const { server, queue } = setUp();
  server.fault = 'full';
  queue.edit({ kind: 'shape', budget: 90_000 });
  expect(await flush(queue)).toBeNull();
  expect(await flush(queue)).toBe(server.draft);
});

test('text kept from before a reload is saved, unless the draft has moved on', async () => {
  const [current, outdated] = [setUp(), setUp()];
  current.queue.recover({ base: 'top\nold\nend', text: 'mine', goal: null });
  outdated.queue.recover({ base: 'earlier', text: 'mine', goal: null });
  await settle();
  expect(current.server.draft.brief).toBe('mine');
  expect(outdated.server.draft.version).toBe(1);
  expect(outdated.queue.state()).toMatchObject({ text: 'mine', trouble: { kind: 'conflict' } });
});

test('a goal kept from before a reload does not replace one that was saved since', async () => {
  const { server, queue } = setUp();
  server.change({ goal: 'Theirs' });
  queue.receive(server.draft);
  queue.recover({ base: 'top', text: 'top', baseGoal: '', goal: 'Mine' });
  await settle();
  expect(server.draft.goal).toBe('Theirs');
  expect(queue.state()).toMatchObject({ goal: 'Mine', trouble: { kind: 'conflict' } });
});

test('what two closed tabs left unsaved is all saved', async () => {
  const { server, queue } = setUp();
  const base = server.draft.brief;
  queue.recover({ base, text: `one\n${base}`, baseGoal: '', goal: 'First' });
  queue.recover({ base, text: `${base}\ntwo`, baseGoal: '', goal: 'Second' });
  await settle();
  expect(server.draft).toMatchObject({ brief: 'one\ntop\nend\ntwo', goal: 'First\nSecond' });
});

test('carrying over keeps every typed line and brings back no deleted one', () => {
  const base = ['a', 'b', 'c', 'd', 'e', 'f'];
  const typedText = fc.tuple(fc.subarray(base), fc.nat(6)).map(([kept, at]) => kept.toSpliced(at, 0, 'typed'));
  const property = fc.property(typedText, fc.shuffledSubarray([...base, 'x', 'y']), (typed, refitted) => {
    const merged = carryOver(base.join('\n'), typed.join('\n'), refitted.join('\n')).split('\n');
    const expected = ['typed', ...refitted.filter((line) => typed.includes(line) || !base.includes(line))];
    expect(merged.filter(Boolean).toSorted()).toEqual(expected.toSorted());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a title that is typed while a new goal is saved is the only title', () => {
  const [base, refitted] = ['# Handoff: Old\ntop\nend\nwait', '# Handoff: Ship it\ntop\nend\nship it'];
  expect(carryOverRefit(base, base.replace('Old', 'Mine'), refitted)).toBe('# Handoff: Mine\ntop\nend\nship it');
  expect(carryOverRefit(base, base.replace('top', 'top\nmine'), refitted)).toBe(refitted.replace('top', 'top\nmine'));
});
