import { head } from '@baton/session';
import { isFiller, termsOf } from '../text/terms.ts';

const MAX_SCANNED_CHARS = 1500;
const NAME = /(?<![\w⟦/.-])[\p{L}][\p{L}\p{N}]*(?:[-_.][\p{L}\p{N}]+){0,3}(?![\w⟧/])/gu;
const MAX_NAME_CHARS = 30;
const ORDINARY_ENDING = /(?:ly|ed|ing|ful|ble|ous|ive)$/;

/** How common each term is among a session's texts. */
export interface Vocabulary {
  isRare(term: string): boolean;
  /** From 0 for a text whose words are all over the session, to 1 for one whose words are its own. */
  novelty(text: string): number;
  /** The name in a text that sets it apart best. */
  topicOf(text: string): string | undefined;
}

export function vocabularyOf(texts: string[]): Vocabulary {
  const counts = new Map<string, number>();
  const termsIn = (text: string): Set<string> => termsOf(head(text, MAX_SCANNED_CHARS));
  for (const text of texts) for (const term of termsIn(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const rareCount = Math.max(4, texts.length / 12);
  const countOf = (term: string): number => counts.get(term) ?? 0;

  function weightAsTopic(name: string, startsSentence: boolean): number {
    if (name.length < 4 || name.length > MAX_NAME_CHARS || isFiller(name.toLowerCase())) return 0;
    const count = Math.min(...[...termsOf(name)].map(countOf));
    const isName = /.[\p{Lu}\d_.-]/u.test(name) || (!startsSentence && /^\p{Lu}/u.test(name));
    if (count > rareCount || (!isName && (count < 2 || name.length < 6 || ORDINARY_ENDING.test(name)))) return 0;
    return (isName ? 3 : 1) + Math.min(count, 4) / 4 + Math.min(name.length, 12) / 12;
  }

  return {
    isRare: (term) => countOf(term) <= rareCount,
    novelty(text) {
      const terms = [...termsIn(text)];
      return terms.reduce((sum, term) => sum + 1 / Math.max(countOf(term), 1), 0) / Math.max(terms.length, 3);
    },
    topicOf(text) {
      let best: { name?: string; weight: number } = { weight: 0 };
      for (const { 0: name, index } of head(text, MAX_SCANNED_CHARS / 3).matchAll(NAME)) {
        const weight = weightAsTopic(name, !/[\p{L},] $/u.test(text.slice(Math.max(index - 2, 0), index)));
        if (weight > best.weight) best = { name, weight };
      }
      return best.name;
    },
  };
}
