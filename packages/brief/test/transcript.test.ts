import { expect, test } from 'vitest';
import { briefBudgetWithin, countTokens, fitTranscript } from '../src/index.ts';
import { agent, notice, numbered, read, run, summary, user } from './conversation.ts';

const fit = (bodies, options = {}) =>
  fitTranscript({
    live: numbered(bodies),
    history: () => expect.unreachable(),
    wholeOutput: () => undefined,
    budget: 100_000,
    briefTokens: 500,
    maxToolOutput: 500,
    ...options,
  });
const textOf = ({ turns }) => turns.map(({ text }) => text).join('\n');
const turn = (index) => [
  user(`request ${index}.`),
  run(`step ${index}`, `output ${index}. ${'line of output\n'.repeat(60)}`),
  agent(`reply ${index}.`),
];
const turns = (count) => Array.from({ length: count }, (_, index) => turn(index)).flat();

test('calls become text in the turns of the agent', () => {
  const transcript = fit([
    user('Fix it.'),
    agent('Looking.'),
    run('npm test', '1 failed', 1),
    notice('info', '/model'),
    user('/review now'),
  ]);
  expect(transcript.turns.map(({ role, text }) => `${role}: ${text.replace(/^\[Baton carried.*\n\n/, '')}`)).toEqual([
    'user: Fix it.',
    'assistant: Looking.\n\n[Baton: tool call Bash, exit 1] npm test\n1 failed',
    'user: [Baton: the user typed]\n/review now',
    'assistant: [Baton: the session ended before a reply]',
  ]);
  expect(transcript.cut).toEqual({ shortenedOutputs: 0, droppedOutputs: 0, droppedMessages: 0 });
});

test('an output is fetched whole, masked, and cut to its head and tail', () => {
  const whole = `first DB_PASSWORD=hunter2222\n${'middle\n'.repeat(5000)}last`;
  const transcript = fit([user('Read it.'), { ...read('a.ts'), result: { outcome: 'ok', output: '', pointer: 1 } }], {
    wholeOutput: () => whole,
    maxToolOutput: 60,
  });
  const output = transcript.turns[1].text.split('a.ts\n')[1];
  expect(output).toMatch(/^first DB_PASSWORD=\[secret masked\].*\[…\].*last$/s);
  expect(countTokens(output)).toBeLessThanOrEqual(60);
  expect(transcript.cut.shortenedOutputs).toBe(1);
});

test('old outputs go before old turns do', () => {
  const transcript = fit(turns(40), { budget: 3000 });
  expect(transcript.cut).toMatchObject({ droppedMessages: 0 });
  expect(textOf(transcript)).toMatch(/request 0\..*output 39\./s);
  expect(textOf(transcript)).not.toContain('output 20.');
});

test('the summary and the latest turns stay, and only their outputs are fetched', () => {
  function* live() {
    yield { ...summary('The plan so far.'), n: 1, at: 0 };
    for (let index = 0; index < 30_000; index++)
      yield* numbered([...turn(index).slice(0, 1), run(`step ${index}`, 'x\n'.repeat(1500))]);
  }
  let fetched = 0;
  const transcript = fit([], {
    live: live(),
    budget: 4000,
    wholeOutput: () => `whole ${++fetched} ${'word '.repeat(900)}`,
  });
  expect(textOf(transcript)).toMatch(/earlier messages are left out.*The plan so far\..*request 29999\..*whole 1 /s);
  expect(fetched).toBeLessThan(5);
  expect(transcript.cut.droppedMessages).toBeGreaterThan(59_000);
});

test('where the summary is encrypted, the history stands in for it', () => {
  const live = [user('kept prompt'), summary('', { encrypted: true }), ...turn(2)];
  expect(textOf(fit(live, { history: () => numbered([...turn(1), ...live.slice(1)]) }))).toMatch(
    /reply 1\..*reply 2\./s,
  );
});

test('nothing is written when nothing fits', () => {
  expect(fit(turns(3), { budget: 1000, briefTokens: 990 })).toMatchObject({ turns: [], tokens: 0 });
});

test("the brief's part of a budget", () => {
  expect([1000, 20_000, 100_000].map(briefBudgetWithin)).toEqual([500, 5000, 10_000]);
});
