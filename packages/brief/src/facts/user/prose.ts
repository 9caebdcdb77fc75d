import { BULLET, ownLines, quotePaste } from './pastes.ts';

const MAX_SENTENCES = 600;

/** A stretch of a message. Joined again, the parts give the message with its pastes shortened. */
export interface Part {
  text: string;
  /** Set for logs, code, quotations and whatever else the user did not write: more of it than `text` has. */
  paste?: string;
  /** The line that introduces the list which this is an item of. */
  listIntro?: string;
}

const SENTENCE_END =
  /(?<=[.!?…]["')\]]?\s)(?<!\b(?:e\.g|i\.e|etc|vs)\.\s)(?<!^\s{0,8}\d{1,2}\.\s)(?=\S)|(?<=[。！？।])(?!\n)/;
/** A screenshot that was dragged into the terminal, and is long gone. */
const TEMPORARY_IMAGE = /'?\/(?:private\/)?var\/folders\/[^\n']{1,300}\.(?:png|jpe?g)'?/g;

export function splitMessage(text: string, echoes: (line: string) => boolean): Part[] {
  // Some terminals take a backslash before Enter for a line break.
  const lines = text.trim().replace(TEMPORARY_IMAGE, '[screenshot]').split(/\\?\n/);
  const own = ownLines(lines, echoes);
  const parts: Part[] = [];
  let pasted: string[] = [];
  let intro: string | undefined;
  const endPaste = (): void => {
    if (pasted.length === 0) return;
    const { long, short } = quotePaste(pasted);
    parts.push({ text: short, paste: long });
    pasted = [];
  };
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    if (!own[index] || parts.length > MAX_SENTENCES) {
      pasted.push(line);
      continue;
    }
    endPaste();
    const isItem = BULLET.test(line);
    if (!isItem) intro = /[:：][*_]{0,2}$/.test(line.trim().slice(-4)) || line.startsWith('#') ? line : undefined;
    const sentences = `${line.replace(/(?<=[.!?]) {2,}/g, ' ')}\n`.split(SENTENCE_END);
    if (sentences.length > MAX_SENTENCES) sentences.push(sentences.splice(MAX_SENTENCES).join(''));
    for (const sentence of sentences) parts.push({ text: sentence, listIntro: isItem ? intro : undefined });
  }
  endPaste();
  return parts;
}

export const isOwn = (part: Part): boolean => part.paste === undefined;

export const withoutBullet = (sentence: string): string => sentence.replace(BULLET, '').trim();
