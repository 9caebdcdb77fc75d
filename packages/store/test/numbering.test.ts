import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createNumbering, hashKey } from '../src/indexer/numbering.ts';

test('keys are numbered in the order first seen, however many there are and wherever the reading stopped', () => {
  const passes = fc.array(fc.array(fc.nat(900), { maxLength: 400, size: 'max' }), { maxLength: 5 });
  const property = fc.property(passes, (keysOfPasses) => {
    const expected = new Map();
    const stored = [];
    for (const keys of keysOfPasses) {
      const numbering = createNumbering(stored);
      for (const key of keys.map((number) => `row-${number}`)) {
        expect(numbering.find(key)).toBe(expected.get(key));
        if (!expected.has(key)) expected.set(key, expected.size + 1);
        expect(numbering.assign(key)).toBe(expected.get(key));
      }
      stored.push(numbering.takeAdded());
    }
    expect(Buffer.concat(stored)).toEqual(Buffer.from(Float64Array.from(expected.keys(), hashKey).buffer));
  });
  fc.assert(property, { seed: 7, numRuns: 30 });
});
