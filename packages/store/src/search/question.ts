import { head } from '@baton/session';
import { stemmer } from 'stemmer';
import { anyOf, phraseExpression, spellingsOf, type Term } from './query.ts';
import { isUnspaced, tokensOf } from './words.ts';

const MAX_CONCEPTS = 24;
const MAX_EXAMINED_CHARS = 500;
const MIN_SAYING_PAIRS = 4;
const PIECE = /["“”`]([^"“”`]+)["“”`]|[^\s"“”`]+/g;

const STOP_WORDS = new Set(
  `a about after again all already also am an and any anything are as at be because been before being but by can could currently d did
  didn do does doesn doing don done during each ever for from get got had happen happened has have he her here him his
  how i if in into is isn it its just ll m me more my no not now of off on one or other our out over please re s said say
  session sessions she should so some something still t tell than that the their them then there these they thing this those
  to too up us ve very was wasn we were what when where whether which while who whom why will with would yet you your`.split(
    /\s+/,
  ),
);

/** What any piece of work is told in. However rare in a few sessions, these do not say what a question is about. */
const GENERAL_STEMS = new Set(
  `add added agent app approach break broke broken bug call case cause change check choose chose code come command
  decide decision end error fail failure feature file find first fix found give go issue job keep know last left
  let like look made make mean need new next old pick problem project put ran reason remove result run see set
  solution solve start step stop take test time tried try update use user version want way went work write wrong wrote
  acknowledged alright certainly forward going good mind remember great noted ok okay right sure thank understood yes`
    .split(/\s+/)
    .map(stemmer),
);

const MIN_ROOT_CHARS = 5;
const BRITISH_AND_AMERICAN = [
  [/(?<=[a-z]{3})our(?=s?$|ed$|ing$)/, 'or'],
  [/(?<=[a-z]{3})or(?=s?$|ed$|ing$)/, 'our'],
  [/(?<=[a-z]{3}[iy])s(?=e[sdr]?$|ing$|ation)/, 'z'],
  [/(?<=[a-z]{3}[iy])z(?=e[sdr]?$|ing$|ation)/, 's'],
  [/^grey/, 'gray'],
  [/^gray/, 'grey'],
] as const;
/** Japanese writes its grammar in hiragana. */
const HIRAGANA = /\p{sc=Hiragana}/u;

/** One thing that a question is about. If it is `unfinished`, its first spelling is a root that may go on. */
export interface Concept extends Term {
  /** Two characters of a script without spaces, which may be the end of one word and the start of the next. */
  guessed?: true;
  /** It is written like a name or an identifier, which a paraphrase leaves as it is. */
  named?: boolean;
  /** It could be asked of any work: "fix", "problem". */
  general?: boolean;
}

export const isDistinctive = ({ general, guessed }: Concept): boolean => !general && !guessed;

function wordConcept(text: string): Concept {
  const [word = ''] = tokensOf(text);
  const variants = BRITISH_AND_AMERICAN.map(([pattern, other]) => word.replace(pattern, other));
  const spellings = [...new Set([text, ...variants.filter((variant) => variant !== word)])].flatMap((variant) =>
    spellingsOf(variant, { inflect: true }),
  );
  // The root is searched for as a prefix, so it ends where the stemmer has changed a letter.
  // A "customer" has nothing to do with "custom".
  const stem = /ers?$/.test(word) ? word.replace(/s$/, '') : stemmer(word);
  const root = word.startsWith(stem) ? stem : stem.slice(0, -1);
  const unfinished = root.length >= MIN_ROOT_CHARS && /^[a-z]+$/.test(root);
  return { spellings: unfinished ? [[root], ...spellings] : spellings, unfinished, general: GENERAL_STEMS.has(stem) };
}

/** A run of characters with no spaces between its words gives overlapping pairs, since most such words are two long. */
function wordsOf(tokens: string[]): Concept[] {
  return tokens.flatMap((token, at): Concept[] => {
    if (!isUnspaced(token)) return STOP_WORDS.has(token) ? [] : [wordConcept(token)];
    const next = tokens[at + 1] ?? '';
    const phrase = isUnspaced(next) ? [token, next] : [token];
    const isRepeat = phrase.length === 1 && isUnspaced(tokens[at - 1] ?? '');
    if (isRepeat || phrase.every((character) => HIRAGANA.test(character))) return [];
    return [{ spellings: [phrase], unfinished: false, guessed: true }];
  });
}

/** The things that a plain-language question is about. */
export function conceptsOf(question: string): Concept[] {
  const concepts = [...question.normalize('NFKC').matchAll(PIECE)].flatMap(({ 0: piece, 1: quoted, index }) => {
    const text = quoted ?? piece;
    const tokens = tokensOf(text);
    const words = wordsOf(tokens);
    if (words.length === 0 || tokens.some(isUnspaced)) return words;
    const named = quoted !== undefined || /\p{Lu}/u.test(index === 0 ? text.slice(1) : text);
    if (tokens.length === 1) return [{ ...wordConcept(text), named }];
    // A path, an identifier or a quotation counts as a whole, and so do its parts.
    const whole = { spellings: spellingsOf(text, { inflect: false }), unfinished: false };
    return words.length === 1 ? words : [whole, ...words];
  });
  const distinct = new Map(
    concepts.map((concept) => [
      String(concept.unfinished ? concept.spellings[0] : concept.spellings.toSorted()),
      concept,
    ]),
  );
  return [...distinct.values()].slice(0, MAX_CONCEPTS);
}

/** More than "Noted." or "好的". */
export function saysSomething(text: string): boolean {
  const concepts = conceptsOf(head(text, MAX_EXAMINED_CHARS));
  return concepts.some(isDistinctive) || concepts.filter(({ guessed }) => guessed).length >= MIN_SAYING_PAIRS;
}

export function expressionOf({ spellings, unfinished }: Concept): string {
  const [root = []] = spellings;
  return unfinished ? `(${phraseExpression(root)}* OR ${anyOf(spellings)})` : anyOf(spellings);
}
