import { meaningOf, STEM } from './names.ts';
import { isWordy, looksLikePassword, looksRandom } from './plausible.ts';
import { matchAt } from './values.ts';
import type { Secret } from './vault.ts';

const MAX_CALL_CHARS = 1000;
const MAX_CONTENT_CHARS = 4000;

/** A line that holds one word, after a line number or the sign of a diff. A comment or a tag is none. */
const BARE_LINE = /^(?: *\d+[→\t|] ?|\d+: |[+-]|(?![+-]))((?![#<])[^\s=]+={0,2})$/gm;
/** A stage of a pipe that passes on what it was given. */
const FILTER = /^ *(?:cut|tr|base64|head|tail|awk|sed|xargs)\b/;
/** These name secrets and print something else, such as an id. */
const PRINTS_NO_SECRET = /^ *(?:git|source|\.|docker run) /;
const PHRASE = /"[^"]*"|'[^']*'/g;
const LAST_NAME = /(?<![\w-])(\w[\w-]*)(?:\.txt)?["'})=]*$/;
const ENV_FILE = /(?:^|\/)(?:\w*\.env(?:\.[\w.]+)?|\.envrc)$/;

/** The words that say what a call prints or writes: its path, or the last telling stage of each of its commands. */
const wordsOf = (call: string): string[] =>
  call
    .replace(PHRASE, (phrase) => (/\s/.test(phrase) ? '' : phrase))
    .split(/&&|\|\||[;\n]/)
    .map((command) => command.split('|').findLast((stage) => !FILTER.test(stage)) ?? '')
    .filter((stage) => !PRINTS_NO_SECRET.test(stage))
    .flatMap((stage) => stage.split(/\s+/));

/** An environment file holds settings too, such as a model's name. */
function isValueFor(word: string, value: string): boolean {
  if (ENV_FILE.test(word)) return looksLikePassword(value) && (!isWordy(value) || /[!#$%^&*]/.test(value));
  const meaning = meaningOf(LAST_NAME.exec(word)?.[1] ?? '');
  if (meaning === 'key') return looksRandom(value);
  return meaning !== undefined && looksLikePassword(value) && !(isWordy(value) && matchAt(STEM, value, 0));
}

/** Values that only their call gives away: what `printenv DB_PASSWORD` printed, or an edit of one value in `.env`. */
export function askedSecrets(content: string, call: string): Omit<Secret, 'id'>[] {
  if (content.length > MAX_CONTENT_CHARS || call.length > MAX_CALL_CHARS) return [];
  if (!call.includes('.env') && !matchAt(STEM, call, 0)) return [];
  const words = wordsOf(call);
  return Array.from(content.matchAll(BARE_LINE), ([, value = '']) => value)
    .filter((value) => words.some((word) => isValueFor(word, value)))
    .map((value) => ({ value, label: 'Password or key' }));
}
