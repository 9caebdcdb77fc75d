import { head } from '@baton/session';

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]|\p{Lu}?[\p{Ll}\d]{2,}|\p{Lu}{2,}/gu;
/** Words that agree this far are taken for forms of one word. */
const STEM_CHARS = 5;
/** How much of the window may come before the first match, to start at the beginning of its sentence. */
const LEAD_SHARE = 0.3;
const SENTENCE_START = /(?:\n|[.!?:] |[。！？])(?=[^\n.!?。！？]*$)/;

const stemOf = (word: string): string => word.toLowerCase().replace(/s$/, '').slice(0, STEM_CHARS);

/** Where the stretch starts that holds the most of a question's words. One that fills the text counts for little. */
function bestStart(text: string, question: string, reach: number): number {
  const wanted = new Set(question.match(WORD)?.map(stemOf));
  const hits = [...text.matchAll(WORD)]
    .map((match) => ({ stem: stemOf(match[0]), at: match.index }))
    .filter(({ stem }) => wanted.has(stem));
  const counts = new Map<string, number>();
  for (const { stem } of hits) counts.set(stem, (counts.get(stem) ?? 0) + 1);

  let best = { at: 0, score: 0 };
  let end = 0;
  for (const [first, { at }] of hits.entries()) {
    while ((hits[end]?.at ?? Number.POSITIVE_INFINITY) < at + reach) end++;
    const stems = [...new Set(hits.slice(first, end).map(({ stem }) => stem))];
    const score = stems.reduce((sum, stem) => sum + stem.length / Math.sqrt(counts.get(stem) ?? 1), 0);
    if (score > best.score) best = { at, score };
  }
  return best.at;
}

/** The part of a long text that bears most on a question. */
export function focusOn(text: string, question: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const lead = Math.floor(maxChars * LEAD_SHARE);
  const match = Math.min(bestStart(text, question, maxChars - lead), text.length - maxChars + lead);
  const before = text.slice(Math.max(match - lead, 0), match);
  const boundary = SENTENCE_START.exec(before) ?? /\s/.exec(before);
  const start = match <= lead ? 0 : match - before.length + (boundary ? boundary.index + boundary[0].length : 0);
  const part = head(text.slice(start), maxChars).toWellFormed();
  const isCut = start + part.length < text.length;
  return `${start > 0 ? '… ' : ''}${isCut ? `${part.replace(/\s+\S{0,40}$/, '')} …` : part}`;
}
