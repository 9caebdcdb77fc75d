import { appendFileSync, readFileSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldHistory, getSession, readMessages, unfoldedCount } from '../src/index.ts';
import { exchange, setUp } from './setup.ts';

const exchanges = (count, text) => Array.from({ length: count }, (_, index) => exchange(`${text} ${index}`)).flat();
const lineOf = ({ n, text, result }) => `${n} ${text} ${result?.outcome}`;

/** A fold that keeps all that it is given, and counts what it had to read. */
function listing(version = 'a') {
  const fold = {
    version,
    read: 0,
    start: () => [],
    step(lines, messages) {
      const added = [...messages].map(lineOf);
      fold.read += added.length;
      return [...lines, ...added];
    },
    save: JSON.stringify,
    load: JSON.parse,
  };
  return fold;
}

test('a new message costs only the latest ones, until the version changes', async () => {
  const { add, indexer, index } = setUp();
  const session = add('pi', exchanges(500, 'Step'));
  async function read(version) {
    await indexer.catchUp();
    const fold = listing(version);
    foldHistory(index, getSession(index, session), fold);
    return fold.read;
  }
  expect(await read('a')).toBe(1000);
  session.append(exchange('More'));
  expect([await read('a'), unfoldedCount(index, getSession(index, session), 'a'), await read('b')]).toEqual([
    102, 102, 1002,
  ]);
});

test('folding as a session grows, is rewound and is compacted equals folding once', async () => {
  const grow = (count) => (session) => session.append(exchanges(count, 'More'));
  const compact = (session) => session.append([{ compaction: 'So far, so good.' }, ...exchange('After')]);
  /** pi rewinds by asking again under an earlier parent. */
  const rewind = (turn) => (session) => {
    const asked = readFileSync(session.file, 'utf8')
      .split('\n')
      .find((line) => line.includes(`Step ${turn}"`));
    appendFileSync(
      session.file,
      `${JSON.stringify({ ...JSON.parse(asked), id: `f${statSync(session.file).size}` })}\n`,
    );
  };
  const change = fc.oneof(
    fc.integer({ min: 1, max: 220 }).map(grow),
    fc.integer({ min: 300, max: 499 }).map(rewind),
    fc.constant(compact),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 3, maxLength: 5 }), async (changes) => {
      const { add, indexer, index } = setUp();
      const session = add('pi', exchanges(500, 'Step'));
      for (const change of [() => {}, ...changes]) {
        change(session);
        await indexer.catchUp({ fullText: false });
        const stored = getSession(index, session);
        expect(foldHistory(index, stored, listing())).toEqual([...readMessages(index, stored, 'history')].map(lineOf));
      }
    }),
    { seed: 12, numRuns: 8 },
  );
});
