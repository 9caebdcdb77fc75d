import { memoized } from '../text/memo.ts';
import { isAscii } from '../text/terms.ts';

/** Cue words that are worth recognising when mistyped, and the real words that are one slip away from them. */
const OFTEN_MISTYPED = [
  'always',
  'never',
  'dont',
  'avoid',
  'forward',
  'remember',
  'please',
  'actually',
  'instead',
  'touch',
  'whenever',
  'everything',
  'anything',
  'without',
  'should',
  'must',
];
const REAL_WORDS = new Set(
  'ever newer fever lever sever nerve done font wont dot don donut dent void lease pleased forwards torch tough couch pouch ouch wherever most just mut rust dust bust gust mist musk mast mus muss mutt musi muts dost donc dort cont mont pont'.split(
    ' ',
  ),
);

const SHORTHAND: Record<string, string> = { nvr: 'never', dnt: 'dont', w: 'with' };

/** A pattern for these letters with at most one added, dropped, changed, or swapped with the next. */
function withOneSlip([letter, ...others]: string[]): string {
  if (!letter) return '\\S?';
  const rest = others.join('');
  const swapped = `${rest.slice(0, 1)}${letter}${rest.slice(1)}`;
  return `(?:${letter}${withOneSlip(others)}|\\S${letter}${rest}|\\S?${rest}|${swapped})`;
}

const SLIPS = OFTEN_MISTYPED.map((word) => ({ word, pattern: word.slice(0, 1) + withOneSlip([...word.slice(1)]) }));
const SUSPECT = new RegExp(
  ` (${[...Object.keys(SHORTHAND), ...SLIPS.map(({ pattern }) => pattern)].join('|')})(?= )`,
  'g',
);
const CORRECTIONS = SLIPS.map(({ word, pattern }) => ({ word, slip: new RegExp(`^${pattern}$`) }));

function corrected(typed: string): string {
  if (typed.length < 4 || REAL_WORDS.has(typed)) return SHORTHAND[typed] ?? typed;
  return CORRECTIONS.find(({ slip }) => slip.test(typed))?.word ?? typed;
}

/** Code and quotations lose their words: what they say is not what the user says. */
export const normalize = memoized((sentence): string => {
  const plain = sentence
    .toLowerCase()
    .replace(/`[^`]*`|"[^"]{12,}"|“[^”]*”|(?<![\w./-])[\w.-]*[/_.]\w[\w./-]*(?<!\.)/g, ' x0 ')
    .replace(/['’]/g, '')
    .replace(/[,;:.!?()，。：、—–]+| - /g, ' , ');
  const words = plain.replace(isAscii(plain) ? /[^a-z0-9, ]+/g : /[^\p{L}\p{M}\p{N}, ]+/gu, ' ').trim();
  return ` ${words.replace(/ {2,}/g, ' ')} `.replace(SUSPECT, (_, typed: string) => ` ${corrected(typed)}`);
});
