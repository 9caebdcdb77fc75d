import type { SecretRange } from './range.ts';

/** What follows a name or an option. */
export interface Value {
  start: number;
  end: number;
  text: string;
  isQuoted: boolean;
}

/** A value is judged by this much of it, so that a long run of `key=key=…` is not read again from each name. */
const HEAD_CHARS = 200;

const QUOTED = new RegExp(String.raw`[bruN@]?(\\?["'\x60])((?:(?!\1)(?:\\.|[^\n\\])){0,${HEAD_CHARS}})\1`, 'y');
/** A quotation that is long, cut short or typographic is read like a bare value. */
const OPENING_QUOTE = /\\?["'`“‘«「]/y;
const TAIL = /[\w+/=.~%-]*/y;

const bare = (stops: string): RegExp =>
  new RegExp(String.raw`(?:[^\s"'\x60\\，。”’»」…${stops}]|\\(?![nrt"'])){0,${HEAD_CHARS}}`, 'y');

/** Where a value without quotes ends. */
export const UNTIL = {
  space: bare(''),
  tag: bare('<'),
  slash: bare('/'),
  bar: bare('|'),
  separator: bare(';&'),
  punctuation: bare(String.raw`,;&<>()[\]{}|`),
};

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function readValue(text: string, at: number, until: RegExp): Value {
  const [whole = '', quote, quoted = ''] = matchAt(QUOTED, text, at) ?? [];
  if (quote) {
    const end = at + whole.length - quote.length;
    return { start: end - quoted.length, end, text: quoted, isQuoted: true };
  }
  const opening = matchAt(OPENING_QUOTE, text, at)?.[0] ?? '';
  const start = at + opening.length;
  const run = matchAt(until, text, start)?.[0] ?? '';
  // The sentence's or the statement's punctuation is not part of it.
  const value = run.replace(run.includes('(') ? /[.,;:?]{1,2}$/ : /(?:\)|\*\*)?[.,;:?]{0,2}$/, '');
  return { start, end: start + value.length, text: value, isQuoted: opening !== '' };
}

export function rangeOf(text: string, { start, end }: Value, label: string): SecretRange {
  const tail = end - start >= HEAD_CHARS - 2 ? (matchAt(TAIL, text, end)?.[0] ?? '') : '';
  return { start, end: end + tail.length, label };
}
