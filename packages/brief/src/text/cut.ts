import { head, oneLine, tail } from '@baton/session';

/** How far a cut may move to fall between words. */
const SLACK_CHARS = 24;
const LONGEST_SECRET_CHARS = 12_000;

function headWords(text: string, length: number): string {
  const start = head(text, length);
  const space = Math.max(start.lastIndexOf(' '), start.lastIndexOf('\n'));
  return (space > 0 && space >= length - SLACK_CHARS ? start.slice(0, space) : start).trimEnd();
}

function tailWords(text: string, length: number): string {
  const end = tail(text, length);
  return end.slice(end.slice(0, SLACK_CHARS).search(/\s/) + 1).trimStart();
}

export const keepStart = (text: string, length: number): string =>
  text.length <= length ? text : `${headWords(text, length - 1)}…`;

export const keepEnd = (text: string, length: number): string =>
  text.length <= length ? text : `…${tailWords(text, length - 1)}`;

/** People and programs both put what matters first or last. */
export function keepEnds(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  return `${headWords(text, half)} […] ${tailWords(text, half)}`;
}

/**
 * The ends of a text that may be too long to search whole for secrets. More is searched than is kept, since a secret
 * that the cut runs through would be half shown and no longer known by its shape.
 */
export function concealEnds(text: string, length: number, conceal: (text: string) => string): string {
  const searched = Math.floor(length / 2) + LONGEST_SECRET_CHARS;
  if (text.length <= 2 * searched) return conceal(text);
  const [start, end] = [conceal(head(text, searched)), conceal(tail(text, searched))];
  const kept = (part: string): number => Math.max(part.length - LONGEST_SECRET_CHARS, 0);
  return `${headWords(start, kept(start))} […] ${tailWords(end, kept(end))}`;
}

const SENTENCE_END =
  /(?<=[.!?…]["')\]]?\s)(?<!\b(?:e\.g|i\.e|etc|vs)\.\s)(?<!^\s{0,8}\d{1,2}\.\s)(?=\S)|(?<=[。！？।])(?!\n)/;

/** Each keeps the space after it. `Intl.Segmenter` will not do: it never breaks before a lower-case letter. */
export const splitSentences = (line: string): string[] => line.replace(/(?<=[.!?]) {2,}/g, ' ').split(SENTENCE_END);

export const gist = (text: string, length: number): string => keepStart(oneLine(head(text, length * 4)), length);

/** A Markdown code span on one line, which the text cannot close. */
export function code(text: string): string {
  const line = oneLine(text).replace(/`{2,}/g, '`');
  return line.includes('`') ? `\`\` ${line} \`\`` : `\`${line}\``;
}
