import { head } from '@baton/session';
import { CUES } from '../../rules/cues.ts';
import { normalize } from '../../rules/normalize.ts';
import { isFleeting, isQuestion, ruleScore } from '../../rules/rule-score.ts';
import { splitSentences } from '../../text/cut.ts';
import { coverage, type Terms, tally, termsOf } from '../../text/terms.ts';
import type { Sentence } from '../fact.ts';
import { BULLET, ownLines, quotePaste } from './pastes.ts';

const MAX_SENTENCES = 400;
const MAX_SENTENCE_CHARS = 1200;
/** A screenshot that was dragged into the terminal, and is long gone. */
const TEMPORARY_IMAGE = /'?\/(?:private\/)?var\/folders\/[^\n']{1,300}\.(?:png|jpe?g)'?/g;

export const isOwn = ({ rule }: Sentence): boolean => rule !== undefined;

/** A message in sentences. `echoes` tells whether the agent or a tool has just printed a line. */
export function usersSentences(text: string, echoes: (line: string) => boolean = () => false): Sentence[] {
  // Some terminals take a backslash before Enter for a line break.
  const lines = text.trim().replace(TEMPORARY_IMAGE, '[screenshot]').split(/\\?\n/);
  const own = ownLines(lines, echoes);
  const sentences: Sentence[] = [];
  const pasted: string[] = [];
  let intro: number | undefined;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    if (!own[index] || sentences.length > MAX_SENTENCES) {
      pasted.push(line);
      continue;
    }
    sentences.push(...quotePaste(pasted.splice(0)));
    const under = BULLET.test(line) ? intro : undefined;
    const parts = splitSentences(`${line}\n`);
    if (parts.length > MAX_SENTENCES) parts.push(parts.splice(MAX_SENTENCES).join(''));
    for (const part of parts) {
      const rule = ruleScore(part, normalize(head(part, MAX_SENTENCE_CHARS)), sentences[under ?? -1]?.text);
      sentences.push({ text: part, role: isQuestion(part) ? 'question' : 'statement', under, rule });
    }
    const introduces = /[:：][*_]{0,2}$/.test(line.trim().slice(-4)) || line.startsWith('#');
    if (!BULLET.test(line)) intro = introduces ? sentences.length - 1 : undefined;
  }
  return [...sentences, ...quotePaste(pasted)];
}

const termsOfSentence = ({ text }: Sentence): Terms => termsOf(head(text, MAX_SENTENCE_CHARS));

/** In how many messages the user has each term. */
export const usageIn = (messages: { sentences: Sentence[] }[]): Map<string, number> =>
  tally(messages.map(({ sentences }) => new Set(sentences.filter(isOwn).flatMap((own) => [...termsOfSentence(own)]))));

/**
 * A request is about what the agent does next. What was said in passing has words that neither the reply nor the rest
 * of the session has, in whatever language it was said.
 */
export function lastingness(sentence: Sentence, reply: Terms, usage: Map<string, number>): number {
  const terms = termsOfSentence(sentence);
  const cued = normalize(head(sentence.text, MAX_SENTENCE_CHARS));
  const novelty = [...terms].reduce((sum, term) => sum + 1 / (usage.get(term) ?? 1), 0) / Math.max(terms.size, 3);
  const isOfTheMoment = sentence.role === 'question' || isFleeting(cued) || CUES.request.test(cued);
  return novelty * (1 - 0.7 * coverage(terms, reply)) * (isOfTheMoment ? 0.45 : 1);
}
