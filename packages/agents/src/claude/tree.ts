import type { Json, Resolved } from '@baton/session';

/** Rows that a compaction carried over. They come after `anchor`; older versions name only the first and last. */
export type Preserved = { anchor: string } & ({ ids: string[] } | { from: string; to: string });

export type Link = {
  id: string;
  parent?: string;
  /** The messages that the row holds. */
  keys?: string[];
  /** The row before this one in the history, where the agent's own chain leaves earlier rows behind. */
  before?: string;
  compaction?: true;
  preserved?: Preserved;
  /** Other rows may hang from it, but a resume never starts there. */
  aside?: true;
};

/** The row that the agent noted as the end of the conversation. */
export type Pin = { leaf: string; explicit?: true };

export type Step = Link | Pin | { queued: string; after?: string } | { delivered: string };

/** The last row of the views, or null if the next rows may change more than their end. */
type Tail = string | null;

const BROKEN_CHAIN =
  'A row of this session is missing. Claude Code would resume only what follows it; the history also has what came before.';

interface Tree {
  /** In the order of the file. */
  rows: Link[];
  positions: Map<string | undefined, number>;
  pin?: Pin & { rowsBefore: number };
  /** The row after which each undelivered message was typed. */
  queued: Map<string, string | undefined>;
}

function buildTree(steps: Step[]): Tree {
  const tree: Tree = { rows: [], positions: new Map(), queued: new Map() };
  for (const step of steps) {
    if ('id' in step) {
      // A row that is written again keeps its first place.
      if (tree.positions.has(step.id)) continue;
      tree.positions.set(step.id, tree.rows.push(step) - 1);
      if (step.compaction) tree.pin = undefined;
    } else if ('leaf' in step) tree.pin = { rowsBefore: tree.rows.length, leaf: step.leaf, explicit: step.explicit };
    else if ('queued' in step) tree.queued.set(step.queued, step.after);
    else tree.queued.delete(step.delivered);
  }
  return tree;
}

/** Nearly every row hangs from the one before it, which is found without a look-up. -1 if there is no such row. */
const positionOf = ({ rows, positions }: Tree, id: string | undefined, child = 0): number =>
  id !== undefined && rows[child - 1]?.id === id ? child - 1 : (positions.get(id) ?? -1);

type Previous = (row: Link, position: number) => number;

/** From a root to `id`. Each row is visited once, so a loop of parents ends. */
function pathTo(
  tree: Tree,
  id: string | undefined,
  previous: Previous = (row, at) => positionOf(tree, row.parent, at),
): Link[] {
  const isVisited = new Uint8Array(tree.rows.length);
  const path: Link[] = [];
  for (let at = positionOf(tree, id), row = tree.rows[at]; row && !isVisited[at]; row = tree.rows[at]) {
    isVisited[at] = 1;
    path.push(row);
    at = previous(row, at);
  }
  return path.reverse();
}

function pickLeaf(tree: Tree): string | undefined {
  const { rows, positions, pin } = tree;
  const lastIndex = rows.findLastIndex((row) => !row.aside);
  const last = rows[lastIndex]?.id;
  if (!pin || !positions.has(pin.leaf)) return last;
  if (pin.explicit && lastIndex < pin.rowsBefore) return pin.leaf;
  return pathTo(tree, last).some((row) => row.id === pin.leaf) ? last : pin.leaf;
}

function preservedRows(tree: Tree, preserved: Preserved): Link[] {
  if ('ids' in preserved) return preserved.ids.flatMap((id) => tree.rows[positionOf(tree, id)] ?? []);
  return pathTo(tree, preserved.to, (row) => (row.id === preserved.from ? -1 : positionOf(tree, row.parent)));
}

/** Undefined while the row that the preserved ones follow is still to be written. */
function withPreserved(tree: Tree, chain: Link[]): Link[] | undefined {
  const preserved = chain[0]?.preserved;
  if (!preserved) return chain;
  const after = chain.findIndex((row) => row.id === preserved.anchor) + 1;
  if (after === 0) return undefined;
  return [...chain.slice(0, after), ...preservedRows(tree, preserved), ...chain.slice(after)];
}

/** Goes on across compactions, and across a missing row by the order of the file. */
const historyTo = (tree: Tree, leaf: string | undefined): Link[] =>
  pathTo(tree, leaf, (row, at) => {
    const id = row.before ?? row.parent;
    const position = positionOf(tree, id, at);
    return id !== undefined && position === -1 ? at - 1 : position;
  });

function keysOf(rows: Link[], queued: Tree['queued'] = new Map()): string[] {
  const typedAfter = new Map<string | undefined, string[]>();
  for (const [key, after] of queued) typedAfter.set(after, [...(typedAfter.get(after) ?? []), key]);
  const keys = new Set(typedAfter.get(undefined));
  for (const row of rows) {
    for (const key of row.keys ?? []) keys.add(key);
    if (typedAfter.size > 0) for (const key of typedAfter.get(row.id) ?? []) keys.add(key);
  }
  return [...keys];
}

export function resolve(steps: Step[]): Resolved {
  const tree = buildTree(steps);
  const leaf = pickLeaf(tree);
  const chain = pathTo(tree, leaf);
  const live = withPreserved(tree, chain);
  const history = historyTo(tree, leaf);
  const isBroken = history.some(
    ({ parent }, at) => parent !== undefined && parent !== history[at - 1]?.id && !tree.positions.has(parent),
  );
  return {
    history: keysOf(history, tree.queued),
    live: keysOf(live ?? chain),
    tail: (live && leaf) ?? null,
    ...(isBroken && { warning: BROKEN_CHAIN }),
  };
}

export function extend(tail: Json, steps: Step[]): Resolved | undefined {
  let tip = tail as Tail;
  if (tip === null) return undefined;
  const ancestors = new Set([tip]);
  const keys: string[] = [];
  for (const step of steps) {
    if ('leaf' in step && (step.explicit ? step.leaf === tip : ancestors.has(step.leaf))) continue;
    if (!('id' in step) || step.parent !== tip || step.before || step.compaction || ancestors.has(step.id)) {
      return undefined;
    }
    tip = step.id;
    ancestors.add(tip);
    keys.push(...(step.keys ?? []));
  }
  return { history: keys, live: keys, tail: tip };
}
