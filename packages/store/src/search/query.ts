import { inflections } from './inflections.ts';
import { splitHumps, tokensOf } from './words.ts';

const MIN_PREFIX_CHARS = 3;
const MAX_TERMS = 24;
const MAX_PHRASE_TOKENS = 48;
/** A quoted phrase, closed or not, or a run of anything but spaces. */
const PIECE = /["“”]([^"“”]*)["“”]?|[^\s"“”]+/g;

/** Adjacent words. */
export type Phrase = string[];

/** One thing that a message must hold, in any of its spellings. The first is the one that was typed. */
export interface Term {
  spellings: Phrase[];
  /** The user may still be typing it. */
  unfinished: boolean;
  /** It was in quotes, so no near miss will do. */
  exact?: boolean;
}

/** Git prints the first 7 to 12 characters of a commit's hash. */
function abbreviations(word: string): Phrase[] {
  if (!/^(?=.*\d)(?=.*[a-f])[\da-f]{8,64}$/.test(word)) return [];
  return [7, 8, 9, 10, 11, 12].filter((length) => length < word.length).map((length) => [word.slice(0, length)]);
}

export function spellingsOf(text: string, { inflect }: { inflect: boolean }): Phrase[] {
  const typed = tokensOf(text).slice(0, MAX_PHRASE_TOKENS);
  const [only] = typed;
  if (!only) return [];
  const spellings =
    inflect && typed.length === 1 ? [...inflections(only).map((form) => [form]), ...abbreviations(only)] : [typed];
  const split = tokensOf(splitHumps(text)).slice(0, MAX_PHRASE_TOKENS);
  return split.length > typed.length ? [...spellings, split] : spellings;
}

/** Punctuation only separates words, so no query is a syntax error. */
export function parseQuery(query: string): Term[] {
  const text = query.normalize('NFKC');
  return [...text.matchAll(PIECE)]
    .map(({ 0: piece, 1: quoted, index }) => {
      const spellings = spellingsOf(quoted ?? piece, { inflect: quoted === undefined });
      const atEnd = index + piece.length === text.length && /[\p{L}\p{N}]$/u.test(piece);
      const lastToken = spellings[0]?.at(-1) ?? '';
      return { spellings, unfinished: atEnd && lastToken.length >= MIN_PREFIX_CHARS, exact: quoted !== undefined };
    })
    .filter(({ spellings }) => spellings.length > 0)
    .slice(0, MAX_TERMS);
}

export const phraseExpression = (phrase: Phrase): string => `"${phrase.join(' ')}"`;

export const anyOf = (spellings: Phrase[]): string => `(${spellings.map(phraseExpression).join(' OR ')})`;

/** The FTS5 expression for messages that hold every term as a whole word. */
export const wholeWords = (terms: Term[]): string => terms.map(({ spellings }) => anyOf(spellings)).join(' AND ');

/** The spellings of an unfinished term that may be the start of something: as typed, and split at its capitals. */
export function openSpellings({ spellings, unfinished }: Term): Phrase[] {
  if (!unfinished) return [];
  return spellings.filter(
    (phrase, position) => (position === 0 || phrase.length > 1) && (phrase.at(-1) ?? '').length >= MIN_PREFIX_CHARS,
  );
}

/** The same as `wholeWords`, with the unfinished term as a prefix. */
export function withPrefix(terms: Term[]): string {
  const expressionOf = (term: Term): string => {
    const prefixes = openSpellings(term).map((phrase) => `${phraseExpression(phrase)}*`);
    return prefixes.length > 0 ? `(${prefixes.join(' OR ')})` : anyOf(term.spellings);
  };
  return terms.map(expressionOf).join(' AND ');
}

/** One term, as a whole word or, if it is unfinished, as the start of one. */
export const eitherWay = (term: Term): string => `${wholeWords([term])} OR ${withPrefix([term])}`;

/** The terms side by side, as they were typed. */
export const sideBySide = (terms: Term[]): string =>
  phraseExpression(terms.flatMap(({ spellings }) => spellings[0] ?? []));
