import { expect, test } from 'vitest';
import { chainOf } from '../src/handoffs/chains.ts';
import { locate } from '../src/transcript/outline.ts';

test.each([
  [1, { index: 0, exact: true }],
  [11, { index: 4, exact: true }],
  [4, { index: 2, exact: false }],
  [9, { index: 3, exact: false }],
  [99, { index: 5, exact: false }],
])('message %i is located in a view with a gap', (n, position) => {
  expect(
    locate(
      {
        runs: [
          [1, 3],
          [10, 12],
        ],
        total: 6,
      },
      n,
    ),
  ).toEqual(position);
});

test('a chain runs both ways, skips drafts and resumes, and ends at a loop', () => {
  const step = (sourceId, childId, more) => ({
    id: `${sourceId}${childId}`,
    kind: 'handoff',
    status: 'completed',
    createdAt: '',
    sourceId,
    childId,
    ...more,
  });
  const middle = step('b', 'c');
  const all = [
    step('c', null, { status: 'draft' }),
    step('c', 'c', { kind: 'resume' }),
    step('c', 'd'),
    middle,
    step('a', 'b'),
  ];
  expect(chainOf(middle, all).map(({ id }) => id)).toEqual(['ab', 'bc', 'cd']);
  expect(chainOf(middle, [middle, step('c', 'b')]).map(({ id }) => id)).toEqual(['cb', 'bc']);
});
