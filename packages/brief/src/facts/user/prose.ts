import { plural } from '@baton/session';
import { keepEnds } from '../../text/cut.ts';

const MAX_SENTENCES = 300;
const MAX_PASTE_LINES = 7;
const MAX_PASTE_LINE_CHARS = 200;
const MIN_ECHO_CHARS = 30;

/** A stretch of a message. Joined again, the parts give the message with its pastes shortened. */
export interface Part {
  text: string;
  /** False for logs, code, quotations and whatever else the user did not write. */
  isOwn: boolean;
  /** The line that introduces the list which this is an item of. */
  listIntro?: string;
}

const FENCE = /^\s*(?:```|~~~)/;
const QUOTE = /^\s*(?:>|[│┃⏺●⎿])/;
const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s+/;
const MACHINE_LINE =
  /^\s*(?:at \S+ \(|File "|\$ |[+-]{3} |@@ |\/\/|\/\*|<\/?[a-z]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d:\d\d|\[?(?:INFO|WARN(?:ING)?|DEBUG|ERROR|FAIL|PASS)\b|npm (?:ERR|WARN|warn|error)|(?:\w*Error|error|warning|hint|note|remote|fatal)(?:\[\w+\]| TS\d+)?: |\S+:\d+:\d+)|[{};]\s*$|^(?: {4}|\t)/;
/** "Here is what the vendor wrote:", and its like. */
const PASTE_INTRO =
  /\b(?:here(?:'s| is| are)|says?|said|wrote|writes|reads|got|getting|get this|see(?:ing)? this|pasted?|pasting|cop(?:y|ied)|forward\w*|output|logs?|errors?|trace|e-?mail|ticket|readme|docs?|comments?|review|excerpt|snippet|from (?:the|a|their|our))\b[^.!?]{0,80}:\s*$/i;
const OWN_LIST =
  /\b(?:rules?|constraints?|requirements?|conventions?|guidelines?|I (?:want|need|said)|plan|tasks?|to ?do)\b/i;
const SENTENCE_END = /(?<=[.!?…]["')\]]?\s)(?<!\b(?:e\.g|i\.e|etc|vs|\d)\.\s)(?=\s*\S)|(?<=[。！？；।])/;

function looksPasted(line: string): boolean {
  if (QUOTE.test(line) || (MACHINE_LINE.test(line.slice(0, 400)) && !BULLET.test(line))) return true;
  const bare = line.replace(/`[^`]*`/g, 'code').replace(/\s/g, '');
  return bare.length > 12 && (bare.match(/[\p{L}\p{M}]/gu)?.length ?? 0) < bare.length * 0.55;
}

/** Which lines the user wrote. `echoes` tells whether the agent or a tool has just printed the same. */
function ownLines(lines: string[], echoes: (line: string) => boolean): boolean[] {
  const lastParagraph = lines.findLastIndex((line) => line.trim() === '') + 1;
  let inFence = false;
  let pasteStart = Number.POSITIVE_INFINITY;
  return lines.map((line, index) => {
    const isMarked = FENCE.test(line) || QUOTE.test(line) || /^\s*(?:"""|---)\s*$/.test(line);
    if (FENCE.test(line) || /^\s*"""\s*$/.test(line)) inFence = !inFence;
    const isBlank = line.trim() === '';
    // A paste with its own marks ends with them. One without runs up to the user's closing remark, if there is one.
    if (index === pasteStart && (isBlank || isMarked)) pasteStart = isBlank ? index + 1 : Number.POSITIVE_INFINITY;
    const inPaste = index >= pasteStart && (index < lastParagraph || lastParagraph <= pasteStart);
    if (inFence || isMarked || inPaste || looksPasted(line)) return false;
    if (line.length >= MIN_ECHO_CHARS && echoes(line.trim())) return false;
    const end = line.slice(-200);
    if (PASTE_INTRO.test(end) && !OWN_LIST.test(end)) pasteStart = index + 1;
    return true;
  });
}

function shortenPaste(lines: string[]): string {
  const kept = lines
    .filter((line) => line.trim() !== '' && !FENCE.test(line))
    .map((line) => keepEnds(line, MAX_PASTE_LINE_CHARS));
  const shown =
    kept.length > MAX_PASTE_LINES
      ? [...kept.slice(0, 4), `[… ${plural(kept.length - 6, 'line')} …]`, ...kept.slice(-2)]
      : kept;
  return shown.map((line) => `${QUOTE.test(line) ? '' : '> '}${line}\n`).join('');
}

export function splitMessage(text: string, echoes: (line: string) => boolean): Part[] {
  const lines = text.trim().split('\n');
  const own = ownLines(lines, echoes);
  const parts: Part[] = [];
  let paste: string[] = [];
  let intro: string | undefined;
  const endPaste = (): void => {
    if (paste.length > 0) parts.push({ text: shortenPaste(paste), isOwn: false });
    paste = [];
  };
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') continue;
    if (!own[index] || parts.length > MAX_SENTENCES) {
      paste.push(line);
      continue;
    }
    endPaste();
    const isItem = BULLET.test(line);
    if (!isItem) intro = /[:：]\W*$|^#/.test(line.trim().slice(-200)) ? line : undefined;
    for (const sentence of `${line}\n`.split(SENTENCE_END))
      parts.push({ text: sentence, isOwn: true, listIntro: isItem ? intro : undefined });
  }
  endPaste();
  return parts;
}

export const withoutBullet = (sentence: string): string => sentence.replace(BULLET, '').trim();
