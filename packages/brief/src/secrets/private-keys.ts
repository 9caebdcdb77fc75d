import type { SecretRange } from './range.ts';
import { matchAt } from './values.ts';

/** What stands between two lines of a key when it is quoted, indented, numbered, cut or in a diff. */
const BREAK = String.raw`(?:\s|\\{1,2}[nr]|\[…\]|\d{1,5}[:→\t]|[>"',]|(?!-{5}[A-Z])-){1,40}`;
/** A line break, and what a search or a log puts before each line: `key.pem-2-`, `api-1 | `. */
const PREFIX = String.raw`(?:\r?\n[^\n]{0,200}|\\n[^\n\\]{0,200})[-:|\] \t]`;
const LINE_END = String.raw`(?=\r?\n|\\[nr]|$)`;
const BASE64 = '[A-Za-z0-9+/=]';
const END = '-----END [A-Z ]{0,30}-----';

const FROM_BEGIN = new RegExp(
  String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:${BREAK}|${PREFIX}(?=Proc-Type|DEK-Info))[\w-]{4,12}: [^\n\\]{1,80}){0,3}`,
  'g',
);
const LINE = new RegExp(`${PREFIX}(${BASE64}{16,})${LINE_END}|(?:${BREAK})?(${BASE64}{16,})`, 'y');
const ENDING = new RegExp(`(?:(?:${BREAK}|${PREFIX})${BASE64}{1,15}){0,2}(?:${BREAK}|${PREFIX})?(${END})`, 'y');
const LONG_RUN = new RegExp(String.raw`(?<!\\)${BASE64}{20,}`, 'g');
const ENDS_A_FULL_LINE = new RegExp(String.raw`[\n\\](?<=${BASE64}{64}\r?[\n\\])`);
const OPENS_A_BLOCK = new RegExp(`(?<=-----BEGIN [A-Z ]{1,30}-----(?:${BREAK}|${PREFIX}))`, 'y');

/** PEM wraps at 64 characters, and OpenSSH at 70. A diff adds a `+`. */
const KEY_WIDTHS = [64, 65, 70, 71];
const MIN_LINES_WITHOUT_EDGES = 3;

const isFullLine = (line: string): boolean =>
  KEY_WIDTHS.includes(line.length) && /[a-z]/.test(line) && /[G-Z]/.test(line);

interface Body {
  lines: string[];
  end: number;
  /** The `-----END` line, if it is there. */
  closing: string | undefined;
}

function bodyFrom(text: string, start: number): Body {
  const lines: string[] = [];
  let end = start;
  // The ending is tried first, since the path before it could pass for a line.
  for (let line = matchAt(LINE, text, end); line && !matchAt(ENDING, text, end); line = LINE.exec(text)) {
    lines.push(line[1] ?? line[2] ?? '');
    end = LINE.lastIndex;
  }
  const ending = matchAt(ENDING, text, end);
  return { lines, end: end + (ending?.[0].length ?? 0), closing: ending?.[1] };
}

/** Keys in PEM, also when a cut has taken their first line, their last, or both. */
export function privateKeys(text: string): SecretRange[] {
  if (!text.includes('PRIVATE KEY') && !ENDS_A_FULL_LINE.test(text)) return [];
  const found: SecretRange[] = [];
  for (let begin = matchAt(FROM_BEGIN, text, 0); begin; begin = FROM_BEGIN.exec(text)) {
    const { lines, end } = bodyFrom(text, FROM_BEGIN.lastIndex);
    if (lines.length > 0) found.push({ start: begin.index, end, label: 'Private key' });
  }
  for (let run = matchAt(LONG_RUN, text, 0); run; run = LONG_RUN.exec(text)) {
    const { lines, end, closing } = bodyFrom(text, run.index);
    const isKey = closing
      ? closing.includes('PRIVATE KEY')
      : lines.filter(isFullLine).length >= MIN_LINES_WITHOUT_EDGES && !matchAt(OPENS_A_BLOCK, text, run.index);
    if (isKey) found.push({ start: run.index, end, label: 'Private key' });
    LONG_RUN.lastIndex = end;
  }
  return found;
}
