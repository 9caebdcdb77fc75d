import type { Outline } from '@baton/contract';

/** Where message `n` lies in a view. If a rewind or a compaction took it out, the nearest one stands in for it. */
export function locate({ runs }: Outline, n: number): { index: number; exact: boolean } {
  let nearest = { index: 0, distance: Number.POSITIVE_INFINITY };
  let start = 0;
  for (const [first, last] of runs) {
    const closest = Math.min(Math.max(n, first), last);
    const distance = Math.abs(closest - n);
    if (distance < nearest.distance) nearest = { index: start + closest - first, distance };
    start += last - first + 1;
  }
  return { index: nearest.index, exact: nearest.distance === 0 };
}

/** The number of the message at a position in a view. */
export function numberAt({ runs }: Outline, index: number): number | undefined {
  let rest = index;
  for (const [first, last] of runs) {
    if (first + rest <= last) return first + rest;
    rest -= last - first + 1;
  }
  return undefined;
}
