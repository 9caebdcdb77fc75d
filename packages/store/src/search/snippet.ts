import { head, oneLine, printable, tail } from '@baton/session';
import { openSpellings, type Phrase, type Term } from './query.ts';
import { isUnspaced } from './words.ts';

const SNIPPET_CHARS = 200;
const LEAD_CHARS = 50;
const MAX_OCCURRENCES = 200;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

export type Range = [start: number, end: number];

export interface Snippet {
  snippet: string;
  highlights: Range[];
}

/** Without accents or full-width forms, like the index, and with every character where it was. */
export const folded = (text: string): string =>
  text.replace(/[\u00c0-\u024f\u1e00-\u1eff\uff01-\uff5e]/g, (character) => character.normalize('NFKD').charAt(0));

/** Tokens hold only letters and digits, so they need no escaping. */
const phrasePattern = (phrase: Phrase): string => folded(phrase.join('[^\\p{L}\\p{N}]{0,8}'));

/** Whether a word, or a hump of an identifier, can begin or end before this position. */
function isBoundary(text: string, at: number): boolean {
  const [before, after] = [text.charAt(at - 1), text.charAt(at)];
  if (![before, after].every((character) => WORD_CHARACTER.test(character) && !isUnspaced(character))) return true;
  return /^(?:[a-z\d][A-Z]|[A-Z]{2}[a-z])/.test(text.slice(at - 1, at + 2));
}

export function rangeFinder(term: Term): (text: string) => Range[] {
  const longestFirst = term.spellings.map(phrasePattern).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.join('|'), 'giu');
  const mayGoOn = openSpellings(term).length > 0;
  return (text) => {
    const ranges: Range[] = [];
    for (const { 0: found, index } of text.matchAll(pattern)) {
      const end = index + found.length;
      if (isBoundary(text, index) && (mayGoOn || isBoundary(text, end))) ranges.push([index, end]);
      if (ranges.length === MAX_OCCURRENCES) break;
    }
    return ranges;
  };
}

/** The first place from which a snippet shows the most terms. */
function bestStart(rangesByTerm: Range[][]): number {
  const shownFrom = (start: number): number =>
    rangesByTerm.filter((ranges) =>
      ranges.some(([from, to]) => from >= start && to <= start + SNIPPET_CHARS - LEAD_CHARS),
    ).length;
  const starts = rangesByTerm.flatMap((ranges) => ranges.map(([from]) => from)).sort((a, b) => a - b);
  let best = { start: starts[0] ?? 0, shown: 0 };
  for (const start of starts) {
    const shown = shownFrom(start);
    if (shown > best.shown) best = { start, shown };
    if (shown === rangesByTerm.length) break;
  }
  return best.start;
}

function excerptAt(text: string, at: number): string {
  const lead = tail(text.slice(0, at), LEAD_CHARS);
  const rest = head(text.slice(at), SNIPPET_CHARS - lead.length);
  const opening = lead.length < at ? `…${lead.replace(/^\S{0,20}\s+/, '')}` : lead;
  const closing = at + rest.length < text.length ? `${rest.replace(/\s+\S{0,20}$/, '')}…` : rest;
  return oneLine(printable(opening + closing));
}

function merged(ranges: Range[]): Range[] {
  const result: Range[] = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** Makes one-line excerpts around a query's terms. */
export function snippetMaker(terms: Term[]): (text: string) => Snippet {
  const finders = terms.map(rangeFinder);
  const rangesIn = (text: string): Range[][] => {
    const plain = folded(text);
    return finders.map((find) => find(plain));
  };
  return (text) => {
    const snippet = excerptAt(text, bestStart(rangesIn(text)));
    return { snippet, highlights: merged(rangesIn(snippet).flat()) };
  };
}
