import { type Phrase, spellingsOf } from './query.ts';
import { isUnspaced, tokensOf } from './words.ts';

const MAX_CONCEPTS = 24;
const PIECE = /["“”`]([^"“”`]+)["“”`]|[^\s"“”`]+/g;

const STOP_WORDS = new Set(
  `a about after again all also am an and any anything are as at be because been before being but by can could d did
  didn do does doesn doing don done during each ever for from get got had happen happened has have he her here him his
  how i if in into is isn it its just ll m me more my no not of off on one or other our out over please re s said say
  session sessions she should so some something t tell than that the their them then there these they thing this those
  to too up us ve very was wasn we were what when where whether which while who whom why will with would you your`.split(
    /\s+/,
  ),
);

/** A run of characters with no spaces between its words gives overlapping pairs, since most such words are two long. */
function wordsOf(tokens: string[]): Phrase[][] {
  return tokens.flatMap((token, at) => {
    if (!isUnspaced(token)) return STOP_WORDS.has(token) ? [] : [spellingsOf(token, { inflect: true })];
    const next = tokens[at + 1];
    if (next && isUnspaced(next)) return [[[token, next]]];
    return isUnspaced(tokens[at - 1] ?? '') ? [] : [[[token]]];
  });
}

/** The things that a plain-language question is about, each with its spellings. */
export function conceptsOf(question: string): Phrase[][] {
  const concepts = [...question.normalize('NFKC').matchAll(PIECE)].flatMap(([piece, quoted]) => {
    const text = quoted ?? piece;
    const tokens = tokensOf(text);
    const words = wordsOf(tokens);
    if (words.length === 0 || tokens.some(isUnspaced)) return words;
    if (tokens.length === 1) return [spellingsOf(text, { inflect: true })];
    // A path, an identifier or a quotation counts as a whole, and so do its parts.
    return words.length === 1 ? words : [spellingsOf(text, { inflect: false }), ...words];
  });
  const distinct = new Map(concepts.map((spellings) => [String(spellings.toSorted()), spellings]));
  return [...distinct.values()].slice(0, MAX_CONCEPTS);
}
