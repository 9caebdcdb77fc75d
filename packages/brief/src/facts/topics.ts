import { head } from '@baton/session';
import { isFiller, termsOf } from '../text/terms.ts';

const MAX_SCANNED_CHARS = 1000;
const WORD = /(?<![\w⟦/.-])\p{L}[\p{L}\p{N}_-]{1,28}(?![\w⟧/-]|\.\w)/gu;
/** Words that ask for or report work, which say nothing of what it was about. */
const CHATTER =
  /^(?:add|fix|chang|creat|updat|remov|delet|writ|read|look|check|run|work|test|mak|tr[iy]|see|show|call|file|code|line|issue|error|perfect|great|excellent|done|agent|user|new|old|first|last|next|two|many|few|bit|little)(?:e|e?s|ed|ing)?$|ly$|ed$/;

/** How common each term and phrase is among a session's texts. */
export interface Vocabulary {
  isRare(term: string): boolean;
  /** From 0 for terms that are all over the session, to 1 for terms that only one text has. */
  novelty(terms: Set<string>): number;
  /** The name or the phrase that best tells a text from the others. */
  topicOf(text: string): string | undefined;
}

type Phrases = Map<string, { spelling: string; isName: boolean }>;

/** What one text adds to a vocabulary. */
export interface Usage {
  text: string;
  terms: Set<string>;
  phrases: Phrases;
}

/** Names, and pairs of neighbouring words. A name weighs more, and needs no second use to prove that it is one. */
function phrasesIn(whole: string): Phrases {
  const text = head(whole, MAX_SCANNED_CHARS);
  const phrases: Phrases = new Map();
  let previous: { word: string; end: number } | undefined;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const lower = word.toLowerCase();
    if (word.length < 3 || isFiller(lower) || CHATTER.test(lower)) continue;
    const isMidSentence = /^\p{Ll} $/u.test(text.slice(Math.max(index - 2, 0), index));
    if (/\p{Ll}[\p{Lu}_]/u.test(word) || (isMidSentence && /^\p{Lu}\p{Ll}/u.test(word)))
      phrases.set(lower, { spelling: word, isName: true });
    if (previous?.end === index - 1 && text[index - 1] === ' ') {
      const pair = `${previous.word} ${lower}`;
      phrases.set(pair, { spelling: pair, isName: false });
    }
    previous = { word: lower, end: index + word.length };
  }
  return phrases;
}

function countOnce(groups: Iterable<string>[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const group of groups) for (const key of group) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export const usageOf = (text: string): Usage => ({
  text,
  terms: termsOf(head(text, 4 * MAX_SCANNED_CHARS)),
  phrases: phrasesIn(text),
});

export function vocabularyOf(said: Usage[], replies: string[]): Vocabulary {
  const phrasesByText = new Map(said.map((usage) => [usage.text, usage.phrases]));
  const phrasesOf = (text: string): Phrases => phrasesByText.get(text) ?? phrasesIn(text);
  const terms = countOnce(said.map((usage) => usage.terms));
  const phrases = countOnce([...said.map(({ text }) => text), ...replies].map((text) => phrasesOf(text).keys()));
  const rareCount = Math.max(4, said.length / 12);
  return {
    isRare: (term) => (terms.get(term) ?? 0) <= rareCount,
    novelty: (own) => [...own].reduce((sum, term) => sum + 1 / (terms.get(term) ?? 1), 0) / Math.max(own.size, 3),
    topicOf(text) {
      let best: { spelling?: string; weight: number } = { weight: 0 };
      for (const [key, { spelling, isName }] of phrasesOf(text)) {
        const count = phrases.get(key) ?? 1;
        const weight = count > 2 * rareCount ? 0 : Math.min(count - 1, 3) + (isName ? 1.5 : 0);
        if (weight > best.weight) best = { spelling, weight };
      }
      return best.spelling;
    },
  };
}
