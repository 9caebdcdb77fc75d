import { type FileChange, fileHeading, type ToolAction } from '@baton/session';
import { diffArrays } from 'diff';

/** One file's part of an edit. `diff` has unified-diff lines and no file header. */
export interface FileEdit {
  path: string;
  change: FileChange['change'];
  diff: string;
}

const CONTEXT_LINES = 2;
/** Aligning takes the square of this, and more than this is a rewrite anyway. */
const MAX_ALIGNED_CHANGES = 300;

function linesOf(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

const marked = (sign: string, lines: string[]): string =>
  lines.length > 0 ? `\n${sign}${lines.join(`\n${sign}`)}` : '';

/** One replacement often changes several places, and the lines between them are neither removed nor added. */
function aligned(removed: string[], added: string[]): string {
  const old = new Set(removed);
  const parts = added.some((line) => old.has(line))
    ? diffArrays(removed, added, { maxEditLength: MAX_ALIGNED_CHANGES })
    : undefined;
  if (!parts) return marked('-', removed) + marked('+', added);
  return parts.map((part) => marked(part.added ? '+' : part.removed ? '-' : ' ', part.value)).join('');
}

/** The diff of a replacement: the lines that differ, between those that both sides start and end with. */
export function replacementDiff(before: string, after: string): string {
  const [removed, added] = [linesOf(before), linesOf(after)];
  const shorter = Math.min(removed.length, added.length);
  let start = 0;
  while (start < shorter && removed[start] === added[start]) start++;
  let end = 0;
  while (end < shorter - start && removed.at(-end - 1) === added.at(-end - 1)) end++;
  const rest = added.length - end;
  const diff =
    marked(' ', added.slice(Math.max(start - CONTEXT_LINES, 0), start)) +
    aligned(removed.slice(start, removed.length - end), added.slice(start, rest)) +
    marked(' ', added.slice(rest, rest + CONTEXT_LINES));
  return diff.slice(1);
}

function countSign(diff: string, sign: string): number {
  let count = diff[0] === sign ? 1 : 0;
  for (let at = diff.indexOf('\n'); at !== -1; at = diff.indexOf('\n', at + 1)) if (diff[at + 1] === sign) count++;
  return count;
}

export function editAction(edits: FileEdit[]): ToolAction {
  const diff = edits.map((edit) => (edits.length > 1 ? `${fileHeading(edit.path)}${edit.diff}` : edit.diff)).join('\n');
  return {
    type: 'edit',
    changes: edits.map(({ path, change, diff }) => ({
      path,
      change,
      addedLines: countSign(diff, '+'),
      removedLines: countSign(diff, '-'),
    })),
    diff,
  };
}
