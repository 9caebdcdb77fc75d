import type { Json, Resolved } from '@baton/session';

/** One entry of the tree. */
export type Step = {
  id: string;
  parent: string | null;
  keys?: string[];
  /** pi shows it but does not send it to the model. */
  unsent?: true;
  /** A compaction, and the first earlier entry that is still sent. */
  keepsFrom?: string;
  /** A context edit: its keys, if it has any, are sent in place of that entry's. */
  replaces?: string;
};

const MISSING_PARENT = 'An earlier entry is missing from the file, so the history starts after it, as it does in pi.';

const shown = (steps: Step[]): string[] => steps.flatMap((step) => (step.replaces === undefined && step.keys) || []);

function sent(steps: Step[]): string[] {
  const edits = new Map(steps.flatMap((step) => (step.replaces === undefined ? [] : [[step.replaces, step]])));
  return steps.flatMap((step) =>
    step.unsent ? [] : edits.has(step.id) ? (edits.get(step.id)?.keys ?? []) : shown([step]),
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

export function resolve(steps: Step[]): Resolved {
  const unvisited = new Map<string | null, Step>(steps.map((step) => [step.id, step]));
  const path: Step[] = [];
  for (let step = steps.at(-1); step; step = unvisited.get(step.parent)) {
    unvisited.delete(step.id);
    path.push(step);
  }
  path.reverse();
  return {
    history: [...new Set(shown(path))],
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
