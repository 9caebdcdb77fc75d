import { head, shorten, tail } from './text.ts';

const MAX_OUTPUT_CHARS = 2000;
const HEAD_CHARS = 600;
const TAIL_CHARS = 800;
const MAX_ERROR_LINES = 4;
const MAX_ERROR_LINE_CHARS = 200;

/** Loose on purpose: it decides what is kept, and the brief decides what counts as a failure. */
const ERROR_MARK = /[Ee]rror\b|ERR(?:OR|!)|FAIL|\b[1-9]\d* (?:failed|failing)|panicked|Traceback|fatal:|[✗✘✖]/g;

export function countLines(text: string): number {
  let lines = text === '' || text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

function errorLines(text: string): string[] {
  const lines: string[] = [];
  ERROR_MARK.lastIndex = 0;
  while (lines.length < MAX_ERROR_LINES) {
    const match = ERROR_MARK.exec(text);
    if (!match) break;
    const start = text.lastIndexOf('\n', match.index) + 1;
    const end = text.indexOf('\n', match.index);
    lines.push(shorten(text.slice(start, end === -1 ? undefined : end), MAX_ERROR_LINE_CHARS));
    if (end === -1) break;
    ERROR_MARK.lastIndex = end;
  }
  return lines;
}

/**
 * About 2 KB of an output: its head, its tail and the error lines between them. It cuts at line ends where it can,
 * so that half of a secret is not left where no pattern would find it.
 */
export function excerptOutput(text: string): { output: string; totalLines?: number } {
  if (text.length <= MAX_OUTPUT_CHARS) return { output: text };
  const start = head(text, HEAD_CHARS);
  const end = tail(text, TAIL_CHARS);
  const first = start.slice(0, Math.max(start.lastIndexOf('\n'), 0) || start.lastIndexOf(' ') + 1 || undefined);
  const last = end.slice(end.trimEnd().indexOf('\n') + 1 || end.indexOf(' ') + 1);
  const errors = errorLines(text.slice(first.length, text.length - last.length));
  const middle = errors.length > 0 ? ['[…]', ...errors, '[…]'] : ['[…]'];
  return { output: [first, ...middle, last].join('\n'), totalLines: countLines(text) };
}
