import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pack, unpack } from '../../src/claude/stretches.ts';
import { extend, resolve } from '../../src/claude/tree.ts';

const SEEDED = { seed: 20_262, numRuns: 3000 };

/** Mostly a straight line of rows. `at` counts the steps so far, and a number picks any row, earlier, later or missing. */
const other = fc.nat(45).map((at) => `r${at}`);
const rarely = (arbitrary) => fc.oneof({ weight: 14, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary });
const preserved = fc.oneof(
  fc.record({ anchor: other, ids: fc.array(other, { maxLength: 3 }) }),
  fc.record({ anchor: other, from: other, to: other }),
);
const change = fc.oneof(
  fc.record({ id: other }),
  fc.record({ parent: fc.option(other, { nil: undefined }) }),
  fc.record({ before: other }),
  fc.constant({ aside: true }),
  fc.record({ compaction: fc.constant(true), parent: fc.constant(undefined), before: other, preserved }),
);
const between = fc.oneof(
  fc.record({ leaf: other, explicit: fc.constantFrom(true, undefined) }),
  fc.record({ queued: fc.constantFrom('q1', 'q2'), after: other }),
  fc.record({ delivered: fc.constantFrom('q1', 'q2') }),
);
const row = fc.record({ keys: fc.nat(3), change: rarely(change), next: rarely(between), isPinned: fc.boolean() });

function stepsOf(rows) {
  let parent;
  return rows.flatMap(({ keys, change, next, isPinned }, at) => {
    const id = `r${at}`;
    const link = { id, parent, keys: [undefined, [id], [`call${at}`], [id, `call${at}`]][keys], ...change };
    parent = link.id;
    return [link, ...(isPinned ? [{ leaf: link.id }] : []), ...(next ? [next] : [])];
  });
}

const cutSession = fc.tuple(fc.array(row, { maxLength: 40, size: 'max' }).map(stepsOf), fc.nat(60));
const stored = (steps) => JSON.parse(JSON.stringify(pack(steps)));

describe('packed steps', () => {
  test('give the same views, wherever a batch ends and whether or not the first was packed', () => {
    const property = fc.property(cutSession, fc.boolean(), ([steps, cut], isFirstPacked) => {
      const [first, second] = [steps.slice(0, cut), steps.slice(cut)];
      const packed = [...(isFirstPacked ? stored(first) : first), ...stored(second)];
      expect(resolve(unpack(packed))).toEqual(resolve(steps));
    });
    fc.assert(property, SEEDED);
  });

  test('extend the views as the plain ones do', () => {
    const property = fc.property(cutSession, ([steps, cut]) => {
      const { tail } = resolve(steps.slice(0, cut));
      expect(extend(tail, unpack(stored(steps.slice(cut))))).toEqual(extend(tail, steps.slice(cut)));
    });
    fc.assert(property, SEEDED);
  });

  test('hand the tree a straight line as one link', () => {
    const steps = stepsOf(Array.from({ length: 30 }, () => ({ keys: 1 })));
    expect(unpack(stored(steps))).toEqual([{ id: 'r29', keys: steps.map(({ id }) => id) }]);
  });
});
