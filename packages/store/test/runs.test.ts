import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendNumbers, countOf, positionOf, sliceRuns, sortRuns, subtractRuns } from '../src/messages/runs.ts';

const numbers = fc.uniqueArray(fc.integer({ min: 1, max: 20 }), { maxLength: 20, size: 'max' });
const runsOf = (list) => appendNumbers([], list);
const ascending = (list) => list.toSorted((a, b) => a - b);

test('runs behave like the lists that they stand for', () => {
  fc.assert(
    fc.property(numbers, numbers, fc.nat(20), fc.nat(20), (list, other, offset, limit) => {
      const runs = runsOf(list);
      expect(countOf(runs)).toBe(list.length);
      expect(positionOf(runs, offset)).toBe(list.indexOf(offset));
      expect(sliceRuns(runs, offset, limit)).toEqual(runsOf(list.slice(offset, offset + limit)));
      expect(sortRuns([...runs, ...runsOf(other)])).toEqual(runsOf(ascending([...new Set([...list, ...other])])));
      expect(subtractRuns(sortRuns(runs), sortRuns(runsOf(other)))).toEqual(
        runsOf(ascending(list.filter((n) => !other.includes(n)))),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
