import type { Link, Step } from './tree.ts';

// Nearly every row only hangs from the one before it. Those are stored as stretches, and reach the tree as a few links.

/** Rows that each hang from the one before, and the first from `parent`. */
export type Stretch = {
  parent?: string;
  ids: string[];
  /** The key of each row's message: true if it is the row's id, and false if it has none. */
  rowKeys: (string | boolean)[];
};

export type PackedStep = Step | Stretch;

const isPlain = ({ keys = [], before, compaction, aside }: Link): boolean =>
  keys.length <= 1 && before === undefined && !compaction && !aside;

export function pack(steps: PackedStep[]): PackedStep[] {
  const lastPin = steps.findLast((step) => 'leaf' in step);
  const packed: PackedStep[] = [];
  let open: Stretch | undefined;
  // A pin on the row before it says nothing once another has replaced it.
  const isIdle = (step: PackedStep): boolean => 'leaf' in step && step !== lastPin && step.leaf === open?.ids.at(-1);
  for (const step of steps) {
    if ('id' in step && isPlain(step)) {
      const { id, parent, keys } = step;
      if (!open || open.ids.at(-1) !== parent) {
        open = { parent, ids: [], rowKeys: [] };
        packed.push(open);
      }
      open.ids.push(id);
      open.rowKeys.push(keys?.[0] === id || (keys?.[0] ?? false));
    } else if (!isIdle(step)) {
      packed.push(step);
      open = undefined;
    }
  }
  return packed;
}

function idsNamedBy(step: PackedStep): (string | undefined)[] {
  if ('ids' in step) return [step.parent];
  if ('leaf' in step) return [step.leaf];
  if (!('id' in step)) return 'queued' in step ? [step.after] : [];
  const { parent, before, preserved } = step;
  if (!preserved) return [parent, before];
  return [parent, before, preserved.anchor, ...('ids' in preserved ? preserved.ids : [preserved.from, preserved.to])];
}

/** The rows that something else points to, and those that were written twice. */
function notableIds(steps: PackedStep[]): Set<string | undefined> {
  const notable = new Set(steps.flatMap(idsNamedBy));
  const seen = new Set<string>();
  for (const step of steps) {
    for (const id of 'ids' in step ? step.ids : 'id' in step ? [step.id] : []) {
      if (seen.has(id)) notable.add(id);
      else seen.add(id);
    }
  }
  return notable;
}

/** A link for each notable row, and one for all the rows between two of them, under the id of the last. */
function linksOf({ parent, ids, rowKeys }: Stretch, notable: Set<string | undefined>): Link[] {
  const links: Link[] = [];
  let keys: string[] = [];
  for (const [at, id] of ids.entries()) {
    const key = rowKeys[at];
    if (key) keys.push(key === true ? id : key);
    if (at + 1 < ids.length && !notable.has(id) && !notable.has(ids[at + 1])) continue;
    links.push({ id, parent: links.at(-1)?.id ?? parent, keys });
    keys = [];
  }
  return links;
}

/** Steps that give the same views as those that were packed. */
export function unpack(steps: PackedStep[]): Step[] {
  const notable = notableIds(steps);
  return steps.flatMap((step): Step[] => ('ids' in step ? linksOf(step, notable) : [step]));
}
