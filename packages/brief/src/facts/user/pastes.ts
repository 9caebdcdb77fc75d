import { oneLine } from '@baton/session';
import { errorLines, showsFailure } from '../../scan/errors.ts';
import { keepEnds } from '../../text/cut.ts';
import { isAscii } from '../../text/terms.ts';
import { type Sentence, sentenceOf } from '../fact.ts';

const MIN_ECHO_CHARS = 30;
const MAX_GAP_LINES = 6;
const MIN_DOCUMENT_CHARS = 1200;
const MAX_LINE_CHARS = 240;
const MAX_PASTED_LINES = 240;

export const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s+/;
const FENCE = /^\s*(?:```|~~~|"""\s*$)/;
const RULER = /([-=_─━~*#])\1{7,500}/g;
const QUOTE = /^\s*(?:>|[│┃⏺⎿])/;
const MACHINE_LINE =
  /^\s*(?:at \S+ \(|File "|[$➜❯] |[+-]{3} |[+-] ?\d+\b|@@ |\/\/|\/\*|<[/!]?[a-z-]|\[?\d{4}-\d\d-\d\d|\[?\d\d:\d\d:\d\d|\[?(?:INFO|WARN(?:ING)?|DEBUG|ERROR|FAIL(?:ED)?|PASS)\b|npm (?:ERR|WARN|warn|error)|(?:\w*Error|error|warning|hint|remote|fatal)(?:\[\w+\]| TS\d+)?: |\S+:\d+:\d*\s)|(?:[{}]|\);)\s*$|^(?: {4}|\t)|\S {8}/;
/** "Here is what the vendor wrote:", and its like. */
const INTRO =
  /\b(?:here(?:'s| is| are)|says?|said|wrote|writes|reads|got|getting|get this|see(?:ing)? this|pasted?|pasting|cop(?:y|ied)|forward\w*|output|logs?|errors?|trace|e-?mail|ticket|readme|docs?|page|comments?|excerpt|snippet|from (?:the|a|their|our))\b[^.!?]{0,80}:\s*$/i;
const DOCUMENT_INTRO =
  /\b(?:this|these|the following) (?:\w+ )?(?:docs?|documentation|page|article|post|thread|e-?mail|transcript)\b/i;
/** A list is the user's own unless they say whose it is. */
const ATTRIBUTION = /\b(?:says?|said|wrote|writes|reads|from|readme|docs?|e-?mail|ticket|page|past(?:ed?|ing))\b/i;
const OWN_LIST =
  /\b(?:rules?|constraints?|requirements?|conventions?|guidelines?|plan|tasks?|to ?do|my|I (?:want|need|said)|what (?:I|we))\b/i;

const isBlank = (line: string | undefined): boolean => !line || line.trim() === '';

function looksMachineMade(line: string): boolean {
  if (MACHINE_LINE.test(line.slice(0, 400)) && !BULLET.test(line)) return true;
  const bare = line.slice(0, 2000).replace(/`[^`]*`/g, 'code');
  const length = bare.replace(/\s+/g, '').length;
  const others = bare.match(isAscii(bare) ? /[^\sA-Za-z]/g : /[^\s\p{L}\p{M}]/gu)?.length ?? 0;
  return length > 20 && others > length * 0.5;
}

/** `marked` lines are in a fence or a quotation, which also shows where the paste ends. */
type Origin = 'user' | 'marked' | 'pasted';

function originsOf(lines: string[], echoes: (line: string) => boolean): Origin[] {
  const hasManyLines = lines.length > 1;
  let inFence = false;
  let previous: Origin = 'user';
  return lines.map((line): Origin => {
    const isFence = FENCE.test(line) && line.split('```').length <= 2;
    if (isFence) inFence = !inFence;
    const continuesPaste = previous === 'pasted' && /^\s+\S/.test(line);
    const isEcho = hasManyLines && line.length >= MIN_ECHO_CHARS && echoes(line.trim());
    const isPasted = hasManyLines && (continuesPaste || isEcho || looksMachineMade(line));
    previous = inFence || isFence || QUOTE.test(line) ? 'marked' : isPasted ? 'pasted' : 'user';
    return previous;
  });
}

/** A log has lines of plain prose too. The user's own, between two pastes, are set off by blank lines. */
function fillGaps(lines: string[], origins: Origin[]): void {
  let last = -1;
  for (const [index, origin] of origins.entries()) {
    if (origin === 'user') continue;
    const isSetOff = isBlank(lines[last + 1]) && isBlank(lines[index - 1]);
    if (origin === 'pasted' && origins[last] === 'pasted' && index - last <= MAX_GAP_LINES && !isSetOff)
      origins.fill('pasted', last, index);
    last = index;
  }
}

/** Unmarked text that the user announces runs to the end, or up to a short closing remark. */
function markAnnounced(lines: string[], origins: Origin[]): void {
  let charsLeft = lines.reduce((sum, line) => sum + line.length, 0);
  for (const [index, line] of lines.entries()) {
    charsLeft -= line.length;
    const end = line.slice(-200);
    const announces =
      (INTRO.test(end) && !OWN_LIST.test(end)) || (charsLeft > MIN_DOCUMENT_CHARS && DOCUMENT_INTRO.test(end));
    if (origins[index] !== 'user' || !announces) continue;
    let start = index + 1;
    while (start < lines.length && isBlank(lines[start])) start++;
    if (origins[start] !== 'user' || (BULLET.test(lines[start] ?? '') && !ATTRIBUTION.test(end))) continue;
    const closing = lines.findLastIndex(isBlank) + 1;
    origins.fill('pasted', start, closing > start && lines.length - closing <= 3 ? closing : lines.length);
    return;
  }
}

/** Which lines the user wrote. `echoes` tells whether the agent or a tool has just printed the same. */
export function ownLines(lines: string[], echoes: (line: string) => boolean): boolean[] {
  const origins = originsOf(lines, echoes);
  fillGaps(lines, origins);
  markAnnounced(lines, origins);
  return origins.map((origin) => origin === 'user');
}

/** A paste as a quotation, a line at a time. Its first line and its errors, or else its last line, tell the most. */
export function quotePaste(pasted: string[]): Sentence[] {
  const lines = pasted.filter((line) => !FENCE.test(line)).map((line) => line.replace(RULER, '$1$1$1'));
  const text = lines.join('\n');
  const worded = lines.filter((line) => /\p{L}{2}/u.test(line)).map(oneLine);
  const telling = new Set([...worded.slice(0, 1), ...(showsFailure(text) ? errorLines(text) : worded.slice(-1))]);
  return lines.flatMap((line, index) => {
    const role = telling.delete(oneLine(line)) ? 'telling' : 'bulk';
    const isInTheMiddle = Math.min(index, lines.length - 1 - index) >= MAX_PASTED_LINES / 2;
    const quoted = `${QUOTE.test(line) ? '' : '> '}${keepEnds(line, worded.length > 3 ? MAX_LINE_CHARS : 2000)}\n`;
    if (role === 'telling' || !isInTheMiddle) return [sentenceOf(quoted, role)];
    return index === MAX_PASTED_LINES / 2 ? [sentenceOf('> […]\n', role)] : [];
  });
}
