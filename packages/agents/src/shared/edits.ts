import { countLines, type FileChange, head, type ToolAction } from '@baton/session';

const MAX_DIFF_CHARS = 3000;

/** One file's part of an edit. `diff` has unified-diff lines and no file header. */
export interface FileEdit {
  path: string;
  change: FileChange['change'];
  diff: string;
}

const prefixed = (sign: string, text: string): string[] =>
  text === '' ? [] : text.split('\n', countLines(text)).map((line) => sign + line);

/** The diff of a replacement: the lines that differ, between those that both sides start and end with. */
export function replacementDiff(before: string, after: string): string {
  const [removed, added] = [prefixed('-', before), prefixed('+', after)];
  const shorter = Math.min(removed.length, added.length);
  const same = (index: number): boolean => removed.at(index)?.slice(1) === added.at(index)?.slice(1);
  let start = 0;
  while (start < shorter && same(start)) start++;
  let end = 0;
  while (end < shorter - start && same(-end - 1)) end++;
  const context = (lines: string[]): string[] => lines.map((line) => ` ${line.slice(1)}`);
  return [
    ...context(added.slice(Math.max(start - 2, 0), start)),
    ...removed.slice(start, removed.length - end),
    ...added.slice(start, added.length - end),
    ...context(added.slice(added.length - end, added.length - end + 2)),
  ].join('\n');
}

function countSign(diff: string, sign: string): number {
  let count = diff.startsWith(sign) ? 1 : 0;
  for (let at = diff.indexOf(`\n${sign}`); at !== -1; at = diff.indexOf(`\n${sign}`, at + 1)) count++;
  return count;
}

export function editAction(edits: FileEdit[]): ToolAction {
  const diff = edits.map((edit) => (edits.length > 1 ? `@@ ${edit.path}\n${edit.diff}` : edit.diff)).join('\n');
  const kept = head(diff, MAX_DIFF_CHARS);
  return {
    type: 'edit',
    changes: edits.map(({ path, change, diff }) => ({
      path,
      change,
      addedLines: countSign(diff, '+'),
      removedLines: countSign(diff, '-'),
    })),
    diff: kept === diff ? diff : `${kept.slice(0, kept.lastIndexOf('\n') + 1)}[…]`,
  };
}
