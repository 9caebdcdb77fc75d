import { membersOf } from './collections.ts';
import { JOINT, LINKS, type Setting } from './links.ts';
import { isPassword, isPlural, isUpperCase, type Meaning, meaningOf, STEM } from './names.ts';
import { couldBePassword, isWordy, looksLikePassword, looksRandom } from './plausible.ts';
import type { SecretRange } from './range.ts';
import { matchAt, rangeOf, readValue, UNTIL, type Value } from './values.ts';

const NAME_START = /(?<=((?<!\\)[\w.-]{0,60}))/y;
const NAME_END = /\w{0,40}(?:-\w{1,20}){0,3}/y;
/** Up to four lines that stay, a few that are removed, and a few that take their place. */
const REPLACEMENT = /^((?: .*\r?\n){1,4})((?:[-\\].*\r?\n){1,8})\+.*(?:\r?\n\+.*){0,3}/gm;

interface Name {
  start: number;
  end: number;
  text: string;
}

function nameAround(text: string, stemStart: number, stemEnd: number): Name {
  const lead = (matchAt(NAME_START, text, stemStart)?.[1] ?? '').replace(/^[.-]+/, '');
  const start = stemStart - lead.length;
  const end = stemEnd + (matchAt(NAME_END, text, stemEnd)?.[0].length ?? 0);
  return { start, end, text: text.slice(start, end) };
}

const EXPRESSION = /^[&*!]?[A-Za-z_][\w$]*(?:(?:\??\.|::|->)[A-Za-z_]|[([<])/;
const VARIABLE_NAME =
  /^(?:[a-z_]{0,20}(?:pass|pw|confirm|raw)[a-z_]{0,20}\d|(?:new|old|user|hashed|plain|db)pass(?:word|wd)?)$/i;
const KEY_CHARS = /^[\w+/=.:~-]+$/;
const ENDS_A_SETTING = /[ \t]{0,40}(?:$|\r?\n|\\n|#| \w{1,20}=)/y;
/** Text for a form, in any language: words that start with a capital, and no digit. */
const LABEL = /^\p{Lu}\p{Ll}+(?:[_ -]\p{L}\p{Ll}*,?)*[.:?!*]?$|^[^\p{ASCII}]+$/u;

function isCode(text: string, { text: value, end, isQuoted }: Value): boolean {
  if (isQuoted) return false;
  const expression = EXPRESSION.exec(value + text.charAt(end))?.[0];
  return expression !== undefined && isWordy(expression.replace(/\d|(?:HTTP|JSON|JS|URL|API|SQL|JWT|SSH|AWS|DB)/g, ''));
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');

/** As in `ADMIN_PASSWORD: 'adminPassword'`. */
const repeatsName = (name: Name, value: Value): boolean =>
  /^[\w.-]+$/.test(value.text) && lettersOf(name.text).endsWith(lettersOf(value.text));

/** As in `POSTGRES_USER=shop POSTGRES_PASSWORD=shop`. Masking that would hide the project's name everywhere. */
const repeatsUser = (text: string, { start, text: value }: Value): boolean =>
  [
    ...text.slice(Math.max(0, start - 150), start + 150).matchAll(/(?:user|username|_db)["']?[=:] ?["']?([\w-]+)/gi),
  ].some(([, user]) => user === value);

/** In code or configuration, where the name leaves no doubt and the value may still be a variable or a label. */
function isWrittenOut(text: string, name: Name, value: Value): boolean {
  const isConstant = isUpperCase(name.text);
  if (value.isQuoted) {
    if (/\s/.test(value.text)) return (isConstant || /phrase/i.test(name.text)) && !LABEL.test(value.text);
    return isConstant || !LABEL.test(value.text);
  }
  if (VARIABLE_NAME.test(value.text) && isWordy(value.text) && !isConstant) return false;
  if (!matchAt(ENDS_A_SETTING, text, value.end)) return looksLikePassword(value.text);
  if (isConstant && text.charAt(name.end) === ':') return true;
  return looksLikePassword(value.text) || /^[a-z]{7,}$|^[a-z]+(?:-[a-z]+){2,}$|^\d{6,}$/.test(value.text);
}

/** Not a setting such as `max:255`. */
const isUnlabelledPassword = (text: string): boolean => looksLikePassword(text) && !/^[\w-]+:/.test(text);

function isSecret(text: string, name: Name, meaning: Meaning, setting: Setting, value: Value): boolean {
  if (!couldBePassword(value.text) || (setting !== 'data' && isCode(text, value))) return false;
  if (meaning === 'key' || (meaning === 'secret' && !isUpperCase(name.text))) {
    // On its own, "key" is too common a word in code.
    return looksRandom(value.text) && !(/^[Kk]ey$/.test(name.text) && setting === 'code');
  }
  // "Pass" is also a verb, and a test's verdict.
  if (/^pass$/i.test(name.text) && /^(?: (?!is )|: (?:test|\S+\/))/i.test(text.slice(name.end, name.end + 40)))
    return false;
  if (meaning === 'hint' || setting === 'prose') return isUnlabelledPassword(value.text);
  if (repeatsName(name, value) || repeatsUser(text, value)) return false;
  return setting === 'data'
    ? !(/^[\w.]+[([]/.test(value.text) && isCode(text, value))
    : isWrittenOut(text, name, value);
}

function secretCalled(text: string, name: Name, meaning: Meaning): Value | undefined {
  for (const { before, between, until, setting } of LINKS) {
    const joint = matchAt(between, text, name.end)?.[0];
    if (joint === undefined || (before && !matchAt(before, text, name.start))) continue;
    const value = readValue(text, name.end + joint.length, until);
    if (isSecret(text, name, meaning, setting, value)) return value;
  }
  return undefined;
}

/** The strings that are joined to a value, as in `"abc" + "def"`. */
function* joinedTo(text: string, first: Value): Generator<Value> {
  let value = first;
  while (value.isQuoted && matchAt(JOINT, text, value.end)) {
    value = readValue(text, JOINT.lastIndex, UNTIL.space);
    if (!couldBePassword(value.text)) return;
    yield value;
  }
}

/** A list holds other things too, such as names and patterns. */
const isListedSecret = (text: string, meaning: Meaning, member: Value): boolean =>
  (isPassword(meaning) ? isUnlabelledPassword(member.text) : KEY_CHARS.test(member.text) && looksRandom(member.text)) &&
  !isCode(text, { ...member, isQuoted: false });

function namedValues(text: string): SecretRange[] {
  const found: SecretRange[] = [];
  for (let stem = matchAt(STEM, text, 0); stem; stem = STEM.exec(text)) {
    const name = nameAround(text, stem.index, STEM.lastIndex);
    const meaning = meaningOf(name.text);
    STEM.lastIndex = name.end;
    if (!meaning) continue;
    const label = isPassword(meaning) ? 'Password' : 'Key or token';
    const isSeveral = isPlural(name.text);
    const members = membersOf(text, name, isSeveral).filter((each) => isListedSecret(text, meaning, each));
    found.push(...members.map((member) => rangeOf(text, member, label)));
    // One value may start with a bracket too, unless the name says that there are several.
    const value = members.length > 0 && isSeveral ? undefined : secretCalled(text, name, meaning);
    for (const part of value ? [value, ...joinedTo(text, value)] : []) {
      const range = rangeOf(text, part, label);
      found.push(range);
      STEM.lastIndex = Math.max(range.end, name.end);
    }
  }
  return found;
}

/** In a diff, the old value stands between a name and the new one. */
function replacedValues(text: string): SecretRange[] {
  return [...text.matchAll(REPLACEMENT)].flatMap(({ 0: whole, 1: named = '', 2: removed = '', index }) =>
    namedValues(named + whole.slice(named.length + removed.length))
      .filter(({ start }) => start >= named.length)
      .map(({ start, end, label }) => ({
        start: index + removed.length + start,
        end: index + removed.length + end,
        label,
      })),
  );
}

/** Values that are secret because of what they are called: `PASSWORD=…`, `"apiKey": "…"`, "the token is …". */
export const assignedSecrets = (text: string): SecretRange[] =>
  namedValues(text).concat(text.includes('\n+') ? replacedValues(text) : []);
