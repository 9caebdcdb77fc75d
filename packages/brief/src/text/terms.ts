import { stemmer } from 'stemmer';
import { memoized } from './memo.ts';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]+/gu;
/** The stemmer knows only English. In other languages, the start of a word stands for it. */
const STEM_CHARS = 6;

const FILLER = new Set(
  `a about actually after again all already also always am an and any anything are as at be because been before being
  both btw but by can cannot could did didn do does doesn doing don done dont each else even ever every everything for
  from get go going good got had has have he here hey how i if in instead into is isn it its just know let lets like ll
  make may me might more most much must my need needs never no not now of off ok okay on once one only or other our out
  over please pls re really remember right said same say see she should so some something still such sure than thank
  thanks that the their them then there these they thing things think this those though to told too up us use used using
  ve very want was way we well were what when where which while who why will with without won would yeah yes yet you your
  aber auch bitte das dem den der die ein eine für immer ist kein keine mit nicht nie niemals und von
  con del el en la las los no nunca para por que siempre sin una com não sempre uma
  dans de des du est et jamais le les ne pas pour sur toujours un une
  всегда для как на не никогда что это`.split(/\s+/),
);

/** Patterns with Unicode classes are several times slower, and most text has no need of them. */
export const isAscii = (text: string): boolean => !/[^\t-~]/.test(text);

export type Terms = ReadonlySet<string>;

/** Empty for a word that says nothing. One with a digit is a name, and stays whole. */
const stem = memoized((word) =>
  word.length < 2 || FILLER.has(word) || /^\d+$/.test(word)
    ? ''
    : /\d/.test(word)
      ? word
      : stemmer(word.slice(0, 3 * STEM_CHARS)).slice(0, STEM_CHARS),
);

/** What a text is about, in any language: the stems of its words or, where a script has no spaces, pairs of letters. */
export const termsOf = memoized((text): Terms => {
  const terms = new Set<string>();
  const lower = text.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, ' ').toLowerCase();
  const spaced = isAscii(lower)
    ? lower
    : lower.replace(UNSPACED, (run) => {
        for (let at = 0; at + 1 < run.length; at++) terms.add(run.slice(at, at + 2));
        return ' ';
      });
  for (const word of spaced.match(isAscii(spaced) ? /[a-z0-9]+/g : WORD) ?? []) terms.add(stem(word));
  terms.delete('');
  return terms;
});

export function sharedTerms(a: Terms, b: Terms): number {
  if (a.size > b.size) return sharedTerms(b, a);
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return shared;
}

/** The share of `part` that `whole` has too, from 0 to 1. */
export const coverage = (part: Terms, whole: Terms): number => sharedTerms(part, whole) / (part.size || 1);

/** 1 for the same terms, 0 for none in common. */
export const similarity = (a: Terms, b: Terms): number => (2 * sharedTerms(a, b)) / (a.size + b.size || 1);

/** How often each member occurs, over all the groups. */
export function tally<Member>(groups: Iterable<Member>[]): Map<Member, number> {
  const counts = new Map<Member, number>();
  for (const group of groups) for (const member of group) counts.set(member, (counts.get(member) ?? 0) + 1);
  return counts;
}

/** A file, an identifier or an error, as opposed to a word. */
const NAME =
  /(?<![\w⟦.-])(?:[\w-]{2,60}(?:\.[a-z]{2,8}){1,2}|[A-Za-z][a-z]{1,30}(?:[A-Z][a-z]{1,30}){1,8}|_?[A-Za-z]{2,30}(?:_[A-Za-z\d]{1,30}){1,8})(?![\w⟧])/g;

export const namesIn = (text: string): string[] => text.match(NAME) ?? [];
