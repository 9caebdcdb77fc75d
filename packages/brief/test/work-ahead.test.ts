import { expect, test } from 'vitest';
import { extractFacts, startExtraction } from '../src/facts/index.ts';
import { agent, edit, numbered, RELAY, user } from './conversation.ts';

/** Does all the work that it can after every `gap` messages. */
function extractWithPauses(messages, gap) {
  const { extract, workAhead } = startExtraction();
  let steps = 0;
  function* history() {
    for (const message of messages) {
      yield message;
      while (message.n % gap === 0 && workAhead()) steps++;
    }
  }
  return { facts: extract(history()), steps };
}

test('working ahead changes no fact', () => {
  const messages = numbered(RELAY);
  const { facts, steps } = extractWithPauses(messages, 1);
  expect(facts).toEqual(extractFacts(messages));
  expect(steps).toBe(RELAY.filter(({ kind }) => kind === 'user').length - 1);
});

test('nor does it in a session with more turns than are kept', () => {
  const turn = (at) => [
    user(at % 7 === 0 ? `Never rename table${at}.` : `Port module${at} to the new queue.`),
    edit(`/home/me/relay/src/module${at}.ts`),
    agent('Ported.'),
  ];
  const messages = numbered(Array.from({ length: 2000 }, (_, at) => turn(at)).flat());
  expect(extractWithPauses(messages, 500).facts).toEqual(extractFacts(messages));
});

test('a message that was read ahead still has its secret concealed', () => {
  const secret = `ghp_${'q7Lm2Xv9Bn4K'.repeat(3)}`;
  const messages = numbered([user(`Always push with ${secret}.`), agent('Noted.'), user('Push it.')]);
  const { facts, steps } = extractWithPauses(messages, 1);
  expect(steps).toBe(1);
  expect(JSON.stringify(facts.items)).not.toContain(secret);
  expect(facts).toEqual(extractFacts(messages));
});
