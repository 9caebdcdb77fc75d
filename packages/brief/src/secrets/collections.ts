import { isAboutASecret } from './names.ts';
import { matchAt, readValue, UNTIL, type Value } from './values.ts';

const MAX_CHARS = 2000;

const SIGN = String.raw`\\?["']?(?:\??: ?[\w.<>[\], ]{1,40}?)? {0,40}(?::?=>?|:) {0,40}`;
const OPENS_A_LIST = new RegExp(`${SIGN}(?=[[(])`, 'y');
/** Also a map, and what a constructor is given. */
const OPENS_ANY = new RegExp(String.raw`${SIGN}(?:new |\[\])?[\w.<>]{0,30}!?(?=[[({])`, 'y');
const OPENS_A_BLOCK = /:[ \t]{0,40}(?:#.*)?\r?\n/y;

/** With the number or the sign that a listing or a diff puts before it. */
const INDENT = /^(?: *\d{1,5}[→\t]|[+-](?= +-| {2}))? */;
const SEPARATORS = /(?:[\s,;[\](){}]|\\[nrt])*/y;
const FIELD_SIGN = /(?:\\?["'])? ?(?::|=>?)/y;

type Span = Pick<Value, 'start' | 'end'>;

function inBrackets(text: string): string {
  let depth = 0;
  for (const { 0: bracket, index } of text.matchAll(/[[\](){}]/g)) {
    depth += '[({'.includes(bracket) ? 1 : -1;
    if (depth === 0) return text.slice(0, index);
  }
  return text;
}

/** The lines of YAML that belong to a name in that column. A list's items may stand in the column itself. */
function inBlock(text: string, column: number): string {
  const lines = text.split('\n');
  const end = lines.findIndex((line) => {
    const indent = INDENT.exec(line)?.[0].length ?? 0;
    return indent < column || (indent === column && !/^[-#]/.test(line.slice(indent)));
  });
  return lines.slice(0, end === -1 ? undefined : end).join('\n');
}

function collectionAfter(text: string, name: Span, isPlural: boolean): Span {
  const from = (start: number, within: (rest: string) => string): Span => ({
    start,
    end: start + within(text.slice(start, start + MAX_CHARS)).length,
  });
  const opens = isPlural ? OPENS_ANY : OPENS_A_LIST;
  if (matchAt(opens, text, name.end)) return from(opens.lastIndex, inBrackets);
  if (!isPlural || !matchAt(OPENS_A_BLOCK, text, name.end)) return { start: name.end, end: name.end };
  const column = name.start - text.lastIndexOf('\n', name.start) - 1;
  return from(OPENS_A_BLOCK.lastIndex, (rest) => inBlock(rest, column));
}

/** The values in the list or map that a name is given, but for those in a field such as `id` or `name`. */
export function membersOf(text: string, name: Span, isPlural: boolean): Value[] {
  const { start, end } = collectionAfter(text, name, isPlural);
  const members: Value[] = [];
  let field = '';
  for (let at = start; at < end; ) {
    at += matchAt(SEPARATORS, text, at)?.[0].length ?? 0;
    const value = readValue(text, at, UNTIL.punctuation);
    const sign = matchAt(FIELD_SIGN, text, value.end)?.[0];
    if (!sign && at < end && !isAboutASecret(field)) members.push(value);
    field = sign ? value.text : '';
    at = Math.max(value.end + (sign?.length ?? 0), at + 1);
    if (!sign && value.isQuoted) at += text[at] === '\\' ? 2 : 1;
  }
  return members;
}
