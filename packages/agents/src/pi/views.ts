import type { Json, Resolved } from '@baton/session';

/** One entry of the tree. */
export type Step = {
  id: string;
  parent: string | null;
  keys?: string[];
  /** The entry before the broken line that comes just before this one. */
  beforeGap?: string;
  /** pi shows it but does not send it to the model. */
  unsent?: true;
  /** A compaction, and the first earlier entry that is still sent. */
  keepsFrom?: string;
  /** A context edit: its keys, if it has any, are sent in place of that entry's. */
  replaces?: string;
};

const MISSING_PARENT = 'An entry of this session is missing or broken, and pi sends nothing that came before it.';

function shown(steps: Step[]): string[] {
  const keys: string[] = [];
  for (const step of steps) if (step.keys && step.replaces === undefined) keys.push(...step.keys);
  return keys;
}

function sent(steps: Step[]): string[] {
  const edits = new Map(steps.filter((step) => step.replaces !== undefined).map((edit) => [edit.replaces, edit.keys]));
  return shown(
    steps
      .filter((step) => !step.unsent)
      .map((step) => (edits.has(step.id) ? { ...step, keys: edits.get(step.id) } : step)),
  );
}

/** The latest summary, then the entries that it kept, then those after it. */
function afterCompaction(path: Step[]): Step[] {
  const at = path.findLastIndex((step) => step.keepsFrom !== undefined);
  const compaction = path[at];
  if (!compaction) return path;
  const from = path.findIndex((step) => step.id === compaction.keepsFrom);
  const kept = from === -1 ? [] : path.slice(from, at).filter((step) => step.keepsFrom === undefined);
  return [compaction, ...kept, ...path.slice(at + 1)];
}

/** Takes the entries that it visits, so that a loop ends. */
function pathTo(leaf: Step | undefined, unvisited: Map<unknown, Step>): Step[] {
  const path: Step[] = [];
  for (let step = leaf; step; step = unvisited.get(step.parent)) {
    unvisited.delete(step.id);
    path.push(step);
  }
  return path.reverse();
}

export function resolve(steps: Step[]): Resolved {
  const unvisited = new Map<unknown, Step>();
  for (const step of steps) unvisited.set(step.id, step);
  const path = pathTo(steps.at(-1), unvisited);
  // pi forgets all that came before a broken line. The history need not.
  const stretches = [path];
  for (let first = path[0]; first?.parent && first.beforeGap; first = stretches.at(-1)?.[0]) {
    stretches.push(pathTo(unvisited.get(first.beforeGap), unvisited));
  }
  return {
    history: [...new Set(stretches.reverse().flatMap(shown))],
    live: [...new Set(sent(afterCompaction(path)))],
    tail: path.at(-1)?.id ?? null,
    ...(path[0]?.parent && { warning: MISSING_PARENT }),
  };
}

export function extend(tail: Json, steps: Step[]): Resolved | undefined {
  let leaf = tail;
  for (const step of steps) {
    if (step.parent !== leaf || step.keepsFrom !== undefined || step.replaces !== undefined) return undefined;
    leaf = step.id;
  }
  return { history: shown(steps), live: sent(steps), tail: leaf };
}
