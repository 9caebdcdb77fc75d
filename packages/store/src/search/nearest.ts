import type { Index } from '../open-index.ts';
import { indexedAmong, matchingDocuments } from './documents.ts';
import { type Matches, matchesApart, matchesOf, matchesTogether } from './matches.ts';
import { eitherWay, spellingsOf, type Term } from './query.ts';

/** A shorter word is one slip away from many others, and one with digits is an id. */
const CORRECTABLE = /^\p{L}{4,24}$/u;
const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзийклмнопрстуфхцчшщъыьэюя', 'αβγδεζηθικλμνξοπρσςτυφχψω'];
const MAX_CORRECTED_TERMS = 2;
/** With more terms than this, those that are left must share a message. */
const MAX_TERMS_APART = 4;

/** The words that differ by one letter too few, too many or wrong, or by two that are swapped. */
function slipsOf(word: string): string[] {
  const letters = [...(ALPHABETS.find((alphabet) => [...word].some((letter) => alphabet.includes(letter))) ?? '')];
  const slips = Array.from({ length: word.length + 1 }, (_, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    return [
      before + after.slice(1),
      before + after.charAt(1) + after.charAt(0) + after.slice(2),
      ...letters.flatMap((letter) => [before + letter + after, before + letter + after.slice(1)]),
    ];
  });
  return [...new Set(slips.flat())].filter((slip) => slip !== word);
}

/** What a term that occurs nowhere may have been meant to be. */
function corrected(index: Index, { spellings: [typed = []] }: Term): Term[] {
  const word = typed.join(' ');
  const meant = CORRECTABLE.test(word) ? indexedAmong(index, slipsOf(word)) : [];
  const spellings = meant.flatMap((each) => spellingsOf(each, { inflect: meant.length === 1 }));
  return spellings.length > 0 ? [{ spellings, unfinished: false }] : [];
}

/** The matches for each way to leave a term out. The fewer sessions a way finds, the more it says about them. */
function withoutOne(terms: Term[], find: (terms: Term[]) => Matches): Matches {
  const ways = terms.filter(({ exact }) => !exact).map((spare) => find(terms.filter((term) => term !== spare)));
  const matches = ways.flatMap(({ matches }) => {
    const sessions = new Set(matches.map(({ session }) => session)).size;
    return matches.map((match) => ({ ...match, weight: match.weight / Math.sqrt(sessions) }));
  });
  const distinct = new Map(
    matches.sort((a, b) => a.weight - b.weight).map((match) => [`${match.session} ${match.n}`, match]),
  );
  return { matches: [...distinct.values()], partial: ways.some(({ partial }) => partial) };
}

/**
 * For a query that finds nothing: its matches with typos corrected, or with a word left out. At least half of its terms
 * are kept, and all that are in quotes.
 */
export function nearestMatches(
  index: Index,
  typed: Term[],
  among: number[] | undefined,
  wanted: number,
): Matches & { terms: Term[]; unknown: Term[] } {
  const occurs = (term: Term): boolean => matchingDocuments(index, eitherWay(term), { among, limit: 1 }).length > 0;
  const unknown = typed.filter((term) => !term.exact && !occurs(term));
  const terms = typed.flatMap((term) => {
    if (!unknown.includes(term)) return term;
    return unknown.length <= MAX_CORRECTED_TERMS ? corrected(index, term) : [];
  });
  const isEnough = (count: number): boolean => count >= typed.length / 2;
  const attempts: [isWorthwhile: boolean, attempt: () => Matches][] = [
    [unknown.length > 0 && isEnough(terms.length), () => matchesOf(index, terms, among, wanted)],
    [isEnough(terms.length - 1), () => withoutOne(terms, (rest) => matchesTogether(index, rest, among, wanted))],
    [
      isEnough(terms.length - 1) && terms.length <= MAX_TERMS_APART,
      () => withoutOne(terms, (rest) => matchesApart(index, rest, among)),
    ],
  ];
  for (const [isWorthwhile, attempt] of attempts) {
    const found = isWorthwhile && attempt();
    if (found && found.matches.length > 0) return { ...found, terms, unknown };
  }
  return { matches: [], partial: false, terms, unknown };
}
