import { memoized } from '../../text/memo.ts';
import { isAscii } from '../../text/terms.ts';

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

function isOneSlipFrom(word: string, target: string): boolean {
  if (Math.abs(word.length - target.length) > 1) return false;
  let same = 0;
  while (same < word.length && word[same] === target[same]) same++;
  const [a, b] = [word.slice(same), target.slice(same)];
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
}

const SHORTHAND: Record<string, string> = { nvr: 'never', dnt: 'dont', alwys: 'always', w: 'with' };

const corrected = memoized((word): string => {
  if (word.length < 4) return Object.hasOwn(SHORTHAND, word) ? (SHORTHAND[word] ?? word) : word;
  if (REAL_WORDS.has(word)) return word;
  return OFTEN_MISTYPED.find((target) => word[0] === target[0] && isOneSlipFrom(word, target)) ?? word;
}, 100_000);

/** Code and quotations lose their words: what they say is not what the user says. */
export function normalize(sentence: string): string {
  const plain = sentence
    .toLowerCase()
    .replace(/`[^`]*`|"[^"]{12,}"|“[^”]*”|(?<![\w./-])[\w.-]*[/_.]\w[\w./-]*(?<!\.)/g, ' x0 ')
    .replace(/['’]/g, '')
    .replace(/[,;:.!?()，。：、—–]+| - /g, ' , ');
  return ` ${(plain.match(isAscii(plain) ? /[a-z0-9]+|,/g : /[\p{L}\p{M}\p{N}]+|,/gu) ?? []).map(corrected).join(' ')} `;
}
