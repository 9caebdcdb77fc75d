import type { SecretRange } from './find.ts';
import { isPlaceholder, looksRandom } from './plausible.ts';

const PASSWORD = 'pass(?:word|wd|phrase|wort)|(?<=_)(?:pass|pwd)|contraseña|mot de passe|senha|пароль|密码|パスワード';
const KEY =
  'secret(?:[_ -]?(?:access[_ -]?)?key(?:_base)?)?|token|credentials?|(?:api|access|private|account|signing|encryption|master|license|auth|service)[_ -]?key|(?<=_)key';
const SIGN = String.raw`\\?["']?[ \t]{0,3}(?::=|=>|[=:：])[ \t]{0,3}`;
const WORDS = String.raw`(?: (?:for|of|to)(?: [\w.-]{1,30}){1,4})? (?:is|was|ist|es|est)(?: now)?:? | `;
const VALUE = String.raw`\\?["'\x60](?<quoted>[^\s"'\x60\\]{4,500})(?=\\?["'\x60])|(?<bare>[^\s"'\x60\\,;&<>()[\]{}，。]{4,500})`;
const ASSIGNMENT = new RegExp(
  `(?:(?<password>${PASSWORD})|${KEY})(?:_(?:prod\\w{0,6}|live|dev|test|staging|\\d))?(?:(?<sign>${SIGN})|${WORDS})(?:${VALUE})`,
  'gi',
);

const MIN_KEY_CHARS = 12;
const MIN_PASSWORD_CHARS = 6;
/** A member access, a path, an address or another variable's name. */
const CODE =
  /^[A-Za-z_]\w*(?:\??\.[A-Za-z_]\w*)+!?$|^[.~]{0,2}\/[\w.-]+\/[\w./-]*$|^\w+:\/\/|^[A-Z]+(?:_[A-Z0-9]+)+$|^=/;
const WORDY_NAME = /^[A-Za-z]{2,}\d{0,3}(?:[-_.:/](?:[A-Za-z]+\d{0,3}|\d{1,4}))*$/;

type Setting = 'literal' | 'code' | 'prose';

function isPassword(value: string, setting: Setting): boolean {
  if (setting === 'literal') return value.length >= MIN_PASSWORD_CHARS;
  return value.length >= MIN_PASSWORD_CHARS && /[A-Za-z]/.test(value) && /\d|[!@#$%^*]./.test(value);
}

const isKey = (value: string): boolean =>
  value.length >= MIN_KEY_CHARS && looksRandom(value) && !WORDY_NAME.test(value);

/** Values that are secret because of what they are called: `PASSWORD=…`, `"apiKey": "…"`, "the token is …". */
export function assignedSecrets(text: string): SecretRange[] {
  const found: SecretRange[] = [];
  for (let match = ASSIGNMENT.exec(text); match; match = ASSIGNMENT.exec(text)) {
    const { password, sign, quoted, bare = '' } = match.groups ?? {};
    const start = ASSIGNMENT.lastIndex - (quoted ?? bare).length;
    const value = quoted ?? (sign === '=' ? bare : bare.replace(/[.:?]$/, ''));
    const isVariable = sign === '=' && /^[A-Z_]+=/.test(match[0]);
    const setting = !sign ? 'prose' : quoted || isVariable ? 'literal' : 'code';
    const isCall = !quoted && /[([]/.test(text.charAt(ASSIGNMENT.lastIndex));
    const needsNoProof = password || (isVariable && match[0].startsWith('SECRET'));
    if (
      !isCall &&
      !CODE.test(value) &&
      !isPlaceholder(value) &&
      (needsNoProof ? isPassword(value, setting) : isKey(value))
    ) {
      found.push({ start, end: start + value.length, label: password ? 'Password' : 'Key or token' });
    } else {
      // What was taken for a value may itself be a name, as in "secret token=…".
      ASSIGNMENT.lastIndex = start;
    }
  }
  return found;
}
