import { head } from '@baton/session';
import ranks from 'gpt-tokenizer/bpeRanks/o200k_base';
import { GptEncoding } from 'gpt-tokenizer/GptEncoding';
import { memoized } from './memo.ts';

export const MAX_BRIEF_TOKENS = 25_000;
export const MAX_BRIEF_BYTES = 120_000;

/** Merging is quadratic in the length of a word, so an unnaturally long one is counted in parts. */
const LONG_RUN = /[\p{L}\p{M}]{256}|[^\p{L}\p{N}]{256}/gu;
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

/** No token spans the start of a heading or a list item, so a brief's count is the sum of theirs. */
const BLOCK_START = /(?<=\n)(?=[-#])/;

let loaded: GptEncoding | undefined;

/** A quick test for what the pattern above would find slowly: a long stretch of white space, or without any. */
function hasLongRun(text: string): boolean {
  let start = 0;
  for (let at = 1; at < text.length; at++) {
    if (text.charCodeAt(at) <= 32 !== text.charCodeAt(start) <= 32) start = at;
    else if (at - start >= 256) return true;
  }
  return false;
}

/** It takes a tenth of a second, so it waits for the first count. */
function loadTokenizer(): GptEncoding {
  loaded ??= GptEncoding.getEncodingApi('o200k_base', () => ranks);
  return loaded;
}

const countBlock = memoized((block): number => {
  const encoding = loadTokenizer();
  let tokens = 0;
  let counted = 0;
  for (const run of hasLongRun(block) ? block.matchAll(LONG_RUN) : []) {
    const end = run.index + run[0].length;
    tokens += encoding.countTokens(block.slice(counted, end), AS_PLAIN_TEXT);
    counted = end;
  }
  return tokens + encoding.countTokens(block.slice(counted), AS_PLAIN_TEXT);
});

export const countTokens = (text: string): number =>
  text.split(BLOCK_START).reduce((tokens, block) => tokens + countBlock(block), 0);

/** More than any ordinary text has, so a cut at this rate saves counting what cannot fit. */
export const MAX_CHARS_PER_TOKEN = 8;

/** The text, or as much of it as `cut` can keep within the limit. `cut` takes a length in characters. */
export function withinTokens(
  text: string,
  limit: number,
  cut: (text: string, length: number) => string = head,
): string {
  let length = Math.min(text.length, limit * MAX_CHARS_PER_TOKEN);
  while (length > 0) {
    const candidate = length === text.length ? text : cut(text, length);
    const tokens = countTokens(candidate);
    if (tokens <= limit) return candidate;
    length = Math.floor((length * limit * 0.97) / tokens);
  }
  return '';
}

export interface Measurement {
  tokens: number;
  bytes: number;
  ok: boolean;
  problem?: string;
}

const figure = (count: number): string => count.toLocaleString('en-US');

function problemWith(tokens: number, bytes: number, budget: number): string | undefined {
  if (tokens > MAX_BRIEF_TOKENS) {
    return `The brief has ${figure(tokens)} tokens, over the cap of ${figure(MAX_BRIEF_TOKENS)}, and agents read a larger one only in part. Trim it.`;
  }
  if (bytes > MAX_BRIEF_BYTES) {
    return `The brief has ${figure(bytes)} bytes, over the cap of ${figure(MAX_BRIEF_BYTES)} that Baton sends to an agent. Trim it.`;
  }
  if (tokens > budget) {
    return `The brief has ${figure(tokens)} tokens, over its budget of ${figure(budget)}. Trim it or raise the budget.`;
  }
  return undefined;
}

export function measure(text: string, budget: number = MAX_BRIEF_TOKENS): Measurement {
  const tokens = countTokens(text);
  const bytes = Buffer.byteLength(text);
  const problem = problemWith(tokens, bytes, budget);
  return problem ? { tokens, bytes, ok: false, problem } : { tokens, bytes, ok: true };
}
