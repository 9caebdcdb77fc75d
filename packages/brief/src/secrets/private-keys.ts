import { isWordy } from './plausible.ts';
import type { SecretRange } from './range.ts';

const BASE64 = '[A-Za-z0-9+/=]';
const LONG_RUN = new RegExp(String.raw`(?<!\\)${BASE64}{16,}`, 'g');
const ENDS_A_FULL_LINE = new RegExp(String.raw`[\n\\](?<=${BASE64}{64}\r?[\n\\])`);
/** Headers may follow the first line, and a short line and a checksum may come before the last. */
const OPENING = /-----BEGIN [A-Z ]{1,30}-----(?:(?!-----[BE]).)*(?:\r?\n(?:(?!-----[BE]).)*){0,5}$/;
const CLOSING = /^(?:(?:(?!-----B).)*?\r?\n){0,3}?(?:(?!-----B).)*?-----END [A-Z ]{1,30}-----/;

/** Anything may stand between two lines: quotes, a line number, a file's name, the fields of a log. */
const MAX_GAP_CHARS = 300;
const EDGE_CHARS = 2 * MAX_GAP_CHARS;
/** With neither edge to go by, only lines that follow one another closely count. Hashes in markup do not. */
const MAX_CHARS_PER_BARE_LINE = 130;
const MIN_BARE_LINES = 3;
/** PEM wraps at 64 characters, and OpenSSH at 70. A diff adds a `+`. */
const KEY_WIDTHS = [64, 65, 70, 71];

interface Block {
  start: number;
  end: number;
  lines: string[];
}

const isEncoded = (run: string): boolean => /[a-z]/.test(run) && /[G-Z]/.test(run) && !isWordy(run);

const continuesOver = (gap: string): boolean =>
  gap.length <= MAX_GAP_CHARS && gap.split('\n').length <= 3 && !/-----(?:BEGIN|END) /.test(gap);

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  for (const { 0: line, index } of text.matchAll(LONG_RUN)) {
    if (!isEncoded(line)) continue;
    const last = blocks.at(-1);
    const end = index + line.length;
    if (last && continuesOver(text.slice(last.end, index))) {
      last.lines.push(line);
      last.end = end;
    } else blocks.push({ start: index, end, lines: [line] });
  }
  return blocks;
}

/** A temporary folder's path can be as wide, but has few capitals. */
const isFullLine = (line: string): boolean => KEY_WIDTHS.includes(line.length) && /(?:[A-Z][^A-Z]*){10}/.test(line);

const isBareKey = ({ start, end, lines }: Block): boolean =>
  lines.filter(isFullLine).length >= MIN_BARE_LINES && end - start <= lines.length * MAX_CHARS_PER_BARE_LINE;

/** Keys in PEM, also when a cut has taken their first line, their last, or both. */
export function privateKeys(text: string): SecretRange[] {
  if (!text.includes('PRIVATE KEY') && !ENDS_A_FULL_LINE.test(text)) return [];
  return blocksOf(text).flatMap((block) => {
    const { start, end } = block;
    const opening = OPENING.exec(text.slice(Math.max(start - EDGE_CHARS, 0), start))?.[0] ?? '';
    const closing = CLOSING.exec(text.slice(end, end + EDGE_CHARS))?.[0] ?? '';
    const isKey = opening || closing ? (opening + closing).includes('PRIVATE KEY') : isBareKey(block);
    return isKey ? { start: start - opening.length, end: end + closing.length, label: 'Private key' } : [];
  });
}
