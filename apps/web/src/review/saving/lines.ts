import { diffArrays } from 'diff';

/** The old lines from `start` up to `end` became `lines`. */
export interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

export function diffHunks(before: string[], after: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(before, after)) {
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last?.end === at ? last : { start: at, end: at, lines: [] };
      if (hunk !== last) hunks.push(hunk);
      if (added) hunk.lines = hunk.lines.concat(value);
      else hunk.end += value.length;
    }
    if (!added) at += value.length;
  }
  return hunks;
}

interface Side {
  removed: Set<number>;
  insertedBefore: Map<number, string[]>;
  writtenOver: Map<number, string[]>;
}

function changesTo(base: string[], text: string): Side {
  const side: Side = { removed: new Set(), insertedBefore: new Map(), writtenOver: new Map() };
  for (const { start, end, lines } of diffHunks(base, text.split('\n'))) {
    (start === end ? side.insertedBefore : side.writtenOver).set(start, lines);
    for (let index = start; index < end; index++) side.removed.add(index);
  }
  return side;
}

/** Carries what the user typed since `base` over to a text that was refitted meanwhile. Every typed line is kept. */
export function carryOver(base: string, typed: string, refitted: string): string {
  if (typed === base || typed === refitted) return refitted;
  if (refitted === base) return typed;
  const lines = base.split('\n');
  const [user, refit] = [changesTo(lines, typed), changesTo(lines, refitted)];
  const typedLines = new Set(typed.split('\n'));
  // A refit may have moved a line that the user has since changed or deleted. It must not come back.
  const discarded = new Set(lines.filter((line) => line !== '' && !typedLines.has(line)));

  const merged: string[] = [];
  for (let index = 0; index <= lines.length; index++) {
    const fromRefit = refit.insertedBefore.get(index) ?? refit.writtenOver.get(index) ?? [];
    merged.push(
      ...(user.insertedBefore.get(index) ?? []),
      ...fromRefit.filter((line) => !discarded.has(line)),
      ...(user.writtenOver.get(index) ?? []),
    );
    const line = lines[index];
    if (line !== undefined && !user.removed.has(index) && !refit.removed.has(index)) merged.push(line);
  }
  return merged.join('\n');
}

const TITLE = /^# Handoff: .*/;

/** Like `carryOver`, for a text that only Baton changed. A new goal gives a new title, but one that was typed stands. */
export function carryOverRefit(base: string, typed: string, refitted: string): string {
  const title = TITLE.exec(base)?.[0];
  const isRetitled = title !== undefined && !typed.split('\n').includes(title);
  return carryOver(base, typed, isRetitled ? refitted.replace(TITLE, () => title) : refitted);
}
