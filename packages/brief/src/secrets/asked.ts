import { meaningOf, STEM } from './names.ts';
import { couldBePassword, isWordy, looksLikePassword, looksRandom } from './plausible.ts';
import { matchAt } from './values.ts';
import type { Secret } from './vault.ts';

const MAX_CALL_CHARS = 1000;
const MAX_CONTENT_CHARS = 4000;

/** Ways to print one thing by its name, which is the group. A command that only mentions a name prints other things. */
const PRINTS = [
  /(?<=\b(?:echo|printf) .*)\$\{?(\w+)/g,
  /(?<=\bprintenv (?:\w+ )*)(\w+)/g,
  /\b(?:print|console\.log)\([\w.]*env(?:iron)?(?:\.get)?[.[("']+(\w+)/g,
  /\b[jy]q (?:-\w+ )*\S*\.(\w+)/g,
  /\b(?:grep|awk) (?:-[^\sclq]+ )*["'/^]*(\w+).* \S*\.env/g,
  /(?:jsonpath=\S*\.|-field=|op:\/\/\S*\/|\boutput -raw |\bconfig[: ]get |\b(?:gh|gcloud|fly) auth | get-)([\w-]+)/g,
  // A file that is read or edited. A lone word, such as `pwd`, is a command.
  /(?:^(?=\S*[/.])|\b(?:cat|head(?: -n ?1| -1)) )(?!.*\.git\/)["']?(?:\/.*\/|\S*\/)?\.?([\w-]+)(?:\.txt)?["']?$/g,
  /(?:^|\bcat )(?:\/.*|\S*)(?:(secret)s\/[\w-]+(?:\.txt)?|\.(key))["']?$/g,
];
/** A path alone, not the end of a command. */
const ENV_FILE = /^(?:\/.*\/|\S*\/)?\w*\.env(?:rc|\.[\w.]+)?$/;
const SILENT = /^(?:(?:cd|source|\.|export|set|test|\[\[?) |$)|>(?!&)/;
/** A stage of a pipe that passes on what it was given. */
const FILTER = /^(?:cut|tr|base64|head|tail|awk|sed|xargs|tee)\b/;
const ECHO = /\b(?:echo|printf) /;

const NUMBER_OR_SIGN = /^(?: *\d+[→\t|] ?|\d+: |[+-])/;
const WRAPPED = /^["'[(]+(.+?)["'\])]+,?$/;
const COMMIT = /^[0-9a-f]{40}$/;
const PRINTS_A_COMMIT = /\bgit (?:rev-parse|rev-list|merge-base|log)\b/;
const NO_VALUE = /^(?:[A-Za-z_]{3}\w*=[^=]|<.*>$|#!\/)/;

/** Of each command of a line, the stage that decides what it prints. */
const printersOf = (call: string): string[] =>
  call
    .split(/&&|\|\||[;\n]/)
    .map((command) => command.split('|').findLast((stage, index) => index === 0 || !FILTER.test(stage.trim())))
    .map((stage = '') => stage.replace(/ 2>\S+/, '').trim())
    .filter((stage) => !SILENT.test(stage));

const askedFor = (printer: string): string[] =>
  PRINTS.flatMap((pattern) => [...printer.matchAll(pattern)])
    .map(([, name, other]) => name ?? other ?? '')
    .filter(meaningOf);

/** Among settings or other output, such as a model's name or a short hash. */
const standsOut = (value: string): boolean =>
  /^[^#].{7}/.test(value) && looksLikePassword(value) && (!isWordy(value) || /[!#$%^&*]/.test(value));

const isOther = (printer: string): boolean => !ECHO.test(printer) && askedFor(printer).length === 0;

/** Between two commands of unknown output, a value could be on any line. */
const isHemmedIn = (printers: string[]): boolean =>
  printers.slice(printers.findIndex(isOther) + 1, Math.max(printers.findLastIndex(isOther), 0)).flatMap(askedFor)
    .length > 0;

/** Commands that print a value print one line, so theirs can be counted from either end of the output. */
function linesFrom(printers: string[], lines: string[]): string[] {
  const leading = printers.findIndex(isOther);
  if (leading === -1) return lines;
  const trailing = printers.length - 1 - printers.findLastIndex(isOther);
  return lines.filter((_, index) => index < leading || index >= lines.length - trailing);
}

const unwrap = (word: string): string => word.replace(WRAPPED, '$1');

function printedValues(lines: string[], printers: string[], names: string[]): string[] {
  const isKey = names.every((name) => meaningOf(name) === 'key');
  const echoes = printers.some((printer) => ECHO.test(printer));
  const printed = linesFrom(printers, lines).map((line) => line.split(' ').map(unwrap));
  const alone = printed.filter((words) => words.length === 1).flat();
  const echoed = printed.filter((words) => words.length > 1 && echoes).flat();
  const values = alone.filter((word) => (isKey ? looksRandom : couldBePassword)(word) && !NO_VALUE.test(word));
  // A diff has two values for a name. More make a list, as in /etc/passwd.
  const isList = values.length > 2 * names.length;
  const isCommit = (line: string): boolean => COMMIT.test(line) && printers.some((each) => PRINTS_A_COMMIT.test(each));
  const anywhere = isHemmedIn(printers) ? lines.map(unwrap).filter((line) => standsOut(line) && !isCommit(line)) : [];
  return [...(isList ? [] : values), ...echoed.filter(isKey ? looksRandom : looksLikePassword), ...anywhere];
}

/** Values that only their call gives away: what `printenv DB_PASSWORD` printed, or an edit of one value in `.env`. */
export function askedSecrets(content: string, call: string): Omit<Secret, 'id'>[] {
  if (content.length > MAX_CONTENT_CHARS || call.length > MAX_CALL_CHARS) return [];
  const isEnvFile = ENV_FILE.test(call);
  const printers = matchAt(STEM, call, 0) ? printersOf(call) : [];
  const names = printers.flatMap(askedFor);
  if (!isEnvFile && names.length === 0) return [];
  const lines = content
    .trimEnd()
    .split('\n')
    .map((line) => line.replace(NUMBER_OR_SIGN, '').trim());
  const label = isEnvFile ? 'Value in .env' : `Value of ${[...new Set(names)].join(' or ')}`;
  return (isEnvFile ? lines.map(unwrap).filter(standsOut) : printedValues(lines, printers, names))
    .filter((value) => !NO_VALUE.test(value) && !call.includes(value))
    .map((value) => ({ value, label }));
}
