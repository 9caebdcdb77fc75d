import { head } from '@baton/session';
import { type Concept, conceptsOf } from './question.ts';
import { folded, rangeFinder } from './snippet.ts';

/** How much of an excerpt may come before its first match, so as to start with a sentence. */
const LEAD_SHARE = 0.3;
const LAST_SENTENCE_END = /(?:\n|[.!?:] |[。！？])(?=[^\n.!?。！？]*$)/;

/** For each concept, where it occurs in a text. */
export type Occurrences = number[][];

export function occurrenceFinder(concepts: Concept[]): (text: string) => Occurrences {
  const finders = concepts.map(rangeFinder);
  return (text) => {
    const plain = folded(text);
    return finders.map((find) => find(plain).map(([start]) => start));
  };
}

/** The first of the stretches of this length whose distinct concepts weigh most. */
export function densestStretch(
  occurrences: Occurrences,
  weights: number[],
  chars: number,
): { start: number; weight: number } {
  const hits = occurrences
    .flatMap((starts, concept) => starts.map((at) => ({ at, concept })))
    .sort((a, b) => a.at - b.at);
  let best = { start: 0, weight: 0 };
  let end = 0;
  for (const [first, { at }] of hits.entries()) {
    while ((hits[end]?.at ?? Number.POSITIVE_INFINITY) < at + chars) end++;
    const held = new Set(hits.slice(first, end).map(({ concept }) => concept));
    const weight = weights.reduce((sum, own, concept) => (held.has(concept) ? sum + own : sum), 0);
    if (weight > best.weight) best = { start: at, weight };
  }
  return best;
}

/** The part of a long text that bears most on a question. Mask the text first: a cut can hide a secret's shape. */
export function focusOn(text: string, question: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const lead = Math.floor(maxChars * LEAD_SHARE);
  const occurrences = occurrenceFinder(conceptsOf(question))(text);
  // A word that fills the text does little to point at one part of it.
  const weights = occurrences.map(({ length }) => 1 / Math.sqrt(length || 1));
  const match = Math.min(densestStretch(occurrences, weights, maxChars - lead).start, text.length - maxChars + lead);

  const before = text.slice(Math.max(match - lead, 0), match);
  const boundary = LAST_SENTENCE_END.exec(before) ?? /\s/.exec(before);
  const start = match <= lead ? 0 : match - before.length + (boundary ? boundary.index + boundary[0].length : 0);
  const part = head(text.slice(start), maxChars).toWellFormed();
  const isCut = start + part.length < text.length;
  return `${start > 0 ? '… ' : ''}${isCut ? `${part.replace(/\s+\S{0,40}$/, '')} …` : part}`;
}

/** The words of a question that a text holds, as it spells them. */
export function wordsInCommon(text: string, question: string): string[] {
  const plain = folded(text);
  const ranges = conceptsOf(question).flatMap((concept) => rangeFinder(concept)(plain));
  return [...new Set(ranges.map((range) => text.slice(...range).toLowerCase()))];
}
