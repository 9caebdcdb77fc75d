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
  rows: Map<string, Link>;
  /** Ids in the order of the file. */
  order: string[];
  pin?: Pin & { rowsBefore: number };
  /** The row after which each undelivered message was typed. */
  queued: Map<string, string | undefined>;
}

function buildTree(steps: Step[]): Tree {
  const tree: Tree = { rows: new Map(), order: [], queued: new Map() };
  for (const step of steps) {
    if ('id' in step) {
      // A row that is written again keeps its first place.
      if (tree.rows.has(step.id)) continue;
      tree.rows.set(step.id, step);
      tree.order.push(step.id);
      if (step.compaction) tree.pin = undefined;
    } else if ('leaf' in step) tree.pin = { rowsBefore: tree.order.length, ...step };
    else if ('queued' in step) tree.queued.set(step.queued, step.after);
    else tree.queued.delete(step.delivered);
  }
  return tree;
}

/** From a root to `id`. Each row is visited once, so a loop of parents ends. */
function pathTo({ rows }: Tree, id: string | undefined, previous = (row: Link) => row.parent): Link[] {
  const path = new Set<Link>();
  for (let row = rows.get(id ?? ''); row && !path.has(row); row = rows.get(previous(row) ?? '')) path.add(row);
  return [...path].reverse();
}

function pickLeaf(tree: Tree): string | undefined {
  const { rows, order, pin } = tree;
  const lastIndex = order.findLastIndex((id) => !rows.get(id)?.aside);
  const last = order[lastIndex];
  if (!pin || !rows.has(pin.leaf)) return last;
  if (pin.explicit && lastIndex < pin.rowsBefore) return pin.leaf;
  return pathTo(tree, last).some((row) => row.id === pin.leaf) ? last : pin.leaf;
}

function preservedRows(tree: Tree, preserved: Preserved): Link[] {
  if ('ids' in preserved) return preserved.ids.flatMap((id) => tree.rows.get(id) ?? []);
  return pathTo(tree, preserved.to, (row) => (row.id === preserved.from ? undefined : row.parent));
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
function historyTo(tree: Tree, leaf: string | undefined): Link[] {
  let positions: Map<string, number> | undefined;
  return pathTo(tree, leaf, (row) => {
    const id = row.before ?? row.parent;
    if (id === undefined || tree.rows.has(id)) return id;
    positions ??= new Map(tree.order.map((id, position) => [id, position]));
    return tree.order[(positions.get(row.id) ?? 0) - 1];
  });
}

function keysOf(rows: Link[], queued: Tree['queued'] = new Map()): string[] {
  const typedAfter = new Map<string | undefined, string[]>();
  for (const [key, after] of queued) typedAfter.set(after, [...(typedAfter.get(after) ?? []), key]);
  const keys = new Set(typedAfter.get(undefined));
  for (const row of rows) {
    for (const key of row.keys ?? []) keys.add(key);
    for (const key of typedAfter.get(row.id) ?? []) keys.add(key);
  }
  return [...keys];
}

export function resolve(steps: Step[]): Resolved {
  const tree = buildTree(steps);
  const leaf = pickLeaf(tree);
  const chain = pathTo(tree, leaf);
  const live = withPreserved(tree, chain);
  const history = historyTo(tree, leaf);
  const isBroken = history.some((row) => row.parent !== undefined && !tree.rows.has(row.parent));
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
