import type { Json, Resolved } from '@baton/session';

export type RowStep = {
  id?: string;
  /** Left out, it follows the step before it. */
  parent?: string | null;
  keys?: string[];
  /** Its summary is sent in place of everything before it. */
  compacts?: true;
};

const keysOf = (steps: RowStep[]): string[] => [...new Set(steps.flatMap(({ keys }) => keys ?? []))];

export function resolve(steps: RowStep[]): Resolved {
  const positions = new Map<unknown, number>();
  const parents = steps.map(({ id, parent }, position) => {
    // A parent that is missing was a broken line, and what came before that is still history.
    const before = parent === null ? -1 : (positions.get(parent) ?? position - 1);
    if (id) positions.set(id, position);
    return before;
  });
  const path: RowStep[] = [];
  for (let position = steps.length - 1; position >= 0; position = parents[position] ?? -1) {
    path.push(steps[position] ?? {});
  }
  path.reverse();
  const compaction = path.findLastIndex((step) => step.compacts);
  return { history: keysOf(path), live: keysOf(path.slice(Math.max(compaction, 0))), tail: path.at(-1)?.id ?? null };
}

export function extend(tail: Json, steps: RowStep[]): Resolved | undefined {
  let last = tail;
  for (const { id = null, parent = last, compacts } of steps) {
    if (compacts || parent !== last || (id !== null && id === last)) return undefined;
    last = id;
  }
  const keys = keysOf(steps);
  return { history: keys, live: keys, tail: last };
}
