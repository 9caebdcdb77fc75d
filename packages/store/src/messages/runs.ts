/** Consecutive message numbers, both ends included. A view of 100,000 messages is usually a handful of these. */
export type Run = [first: number, last: number];

export function appendNumbers(runs: Run[], numbers: Iterable<number>): Run[] {
  const result = runs.map((run): Run => [...run]);
  for (const n of numbers) {
    const run = result.at(-1);
    if (run && run[1] === n - 1) run[1] = n;
    else result.push([n, n]);
  }
  return result;
}

export const countOf = (runs: Run[]): number => runs.reduce((count, [first, last]) => count + last - first + 1, 0);

export function* numbersIn(runs: Run[]): Generator<number> {
  for (const [first, last] of runs) for (let n = first; n <= last; n++) yield n;
}

/** The place of a number in the runs, from 0, or -1. */
export function positionOf(runs: Run[], n: number): number {
  let position = 0;
  for (const [first, last] of runs) {
    if (n >= first && n <= last) return position + n - first;
    position += last - first + 1;
  }
  return -1;
}

export function sliceRuns(runs: Run[], offset: number, limit: number): Run[] {
  const slice: Run[] = [];
  let position = 0;
  for (const [first, last] of runs) {
    const from = first + Math.max(offset - position, 0);
    const to = Math.min(last, first + offset + limit - position - 1);
    if (from <= to) slice.push([from, to]);
    position += last - first + 1;
  }
  return slice;
}

/** The same numbers, ascending and each once. */
export function sortRuns(runs: Run[]): Run[] {
  const sorted: Run[] = [];
  for (const [first, last] of runs.toSorted((a, b) => a[0] - b[0])) {
    const run = sorted.at(-1);
    if (run && first <= run[1] + 1) run[1] = Math.max(run[1], last);
    else sorted.push([first, last]);
  }
  return sorted;
}

/** Both must be sorted. */
export function subtractRuns(runs: Run[], removed: Run[]): Run[] {
  const rest: Run[] = [];
  let at = 0;
  for (const [first, last] of runs) {
    let from = first;
    for (let gap = removed[at]; gap && gap[0] <= last; gap = removed[++at]) {
      if (gap[0] > from) rest.push([from, gap[0] - 1]);
      from = Math.max(from, gap[1] + 1);
      if (gap[1] > last) break;
    }
    if (from <= last) rest.push([from, last]);
  }
  return rest;
}

/** `runs` must be sorted. */
export const withoutNumbers = (runs: Run[], numbers: number[]): Run[] =>
  runs.length === 0 ? runs : subtractRuns(runs, sortRuns(appendNumbers([], numbers)));
