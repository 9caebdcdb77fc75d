import { fenced } from '@baton/session';
import { headingOf } from '../draft/render.ts';
import { WORDING } from '../phrase/wording.ts';
import { code } from '../text/cut.ts';
import { countTokens, MAX_CHARS_PER_TOKEN } from '../text/tokens.ts';
import { type Change, diffOf, type SafeChange } from './diff.ts';

const MAX_NAMED = 8;

/** What someone elsewhere needs to get the same code. */
export interface Checkout {
  remote?: string;
  branch?: string;
  commit?: string;
  isPushed: boolean;
  /** The session's folder below the top, with a closing slash. */
  folder: string;
  /** Missing where they are not known. */
  changes?: Change[];
}

export interface Room {
  tokens: number;
  bytes: number;
}

function listed(lead: string, files: { path: string }[]): string | false {
  const more = files.length - MAX_NAMED;
  const names = files.slice(0, MAX_NAMED).map(({ path }) => code(path));
  return files.length > 0 && `${lead}: ${names.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`;
}

function notes(checkout: Checkout, safe: SafeChange[], shown: SafeChange[]): string[] {
  const { remote, branch, commit, isPushed, folder, changes } = checkout;
  const place = [
    remote ? `Written from a checkout of ${code(remote)}` : 'Written from a repository with no remote',
    branch && `branch ${code(branch)}`,
    commit ? `at commit ${code(commit)}${remote && !isPushed ? ', which was not pushed' : ''}` : 'with no commit yet',
  ];
  const missing = (changes ?? []).filter(({ path }) => !shown.some((change) => change.path === path));
  const partial = shown.filter((change) => !safe.includes(change));
  const altered = shown.filter(({ isAltered }) => isAltered);
  return [
    `${place.filter(Boolean).join(', ')}.`,
    folder && `The work is in ${code(folder)}.`,
    changes ? changes.length === 0 && 'Nothing was uncommitted.' : 'What was uncommitted is not known.',
    listed('Uncommitted, and not in the diff', missing),
    listed('Only partly in the diff', partial),
    listed('Masked in the diff, so not exactly as in the files', altered),
  ].filter((note): note is string => Boolean(note));
}

/** Whole files in their order, and then whole hunks of the rest, so that what is shown still applies. */
function fitting(changes: SafeChange[], room: Room): SafeChange[] {
  const left = { ...room };
  function buy(text: string): boolean {
    if (text.length > left.tokens * MAX_CHARS_PER_TOKEN) return false;
    const [tokens, bytes] = [countTokens(text) + 1, Buffer.byteLength(text) + 1];
    if (tokens > left.tokens || bytes > left.bytes) return false;
    left.tokens -= tokens;
    left.bytes -= bytes;
    return true;
  }
  const whole = changes.filter((change) => buy(diffOf(change)));
  const partial = changes
    .filter((change) => !whole.includes(change))
    .flatMap((change) => {
      const hunks: string[] = [];
      for (const hunk of change.hunks) if (buy(hunks.length > 0 ? hunk : `${change.header}\n${hunk}`)) hunks.push(hunk);
      return hunks.length > 0 ? { ...change, hunks } : [];
    });
  return [...whole, ...partial];
}

/** Where the code is, with as much of the diff as there is room for. `spell` makes a line of prose safe. */
export function repositorySection(
  checkout: Checkout,
  safe: SafeChange[],
  room: Room,
  spell: (text: string) => string,
): { text: string; diffFiles: number } {
  for (let left = room; ; ) {
    const shown = fitting(safe, left);
    const text = [
      `\n${headingOf('repository')}`,
      ...notes(checkout, safe, shown).map((note) => `- ${spell(note)}`),
      ...(shown.length > 0 ? [WORDING.diff, fenced(shown.map(diffOf).join('\n'), 'diff')] : []),
    ].join('\n');
    const over = { tokens: countTokens(text) + 1 - room.tokens, bytes: Buffer.byteLength(text) + 1 - room.bytes };
    if (shown.length === 0 || (over.tokens <= 0 && over.bytes <= 0)) return { text, diffFiles: shown.length };
    left = { tokens: left.tokens - Math.max(over.tokens, 0), bytes: left.bytes - Math.max(over.bytes, 0) };
  }
}
