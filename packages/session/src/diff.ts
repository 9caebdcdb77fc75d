import type { ToolAction } from './message.ts';
import { head } from './text.ts';

const EXCERPT_CHARS = 3000;

/** Opens each file's part in the diff of an edit to several. */
export const fileHeading = (path: string): string => `@@ ${path}\n`;

/** The diff of each file of an edit, in the order of its changes. */
export function diffsByFile({ changes, diff }: Extract<ToolAction, { type: 'edit' }>): string[] {
  if (changes.length === 1) return [diff];
  let rest = `\n${diff}`;
  const parts = changes.map(({ path }) => {
    const [before = '', ...after] = rest.split(`\n${fileHeading(path)}`);
    rest = after.join(`\n${fileHeading(path)}`);
    return before;
  });
  return [...parts.slice(1), rest];
}

/** The first whole lines of a long diff. */
export function excerptDiff(diff: string): string {
  const kept = head(diff, EXCERPT_CHARS);
  return kept === diff ? diff : `${kept.slice(0, kept.lastIndexOf('\n') + 1)}[…]`;
}
