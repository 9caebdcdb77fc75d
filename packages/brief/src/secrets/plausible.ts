const WORD = /[A-Za-z][a-z]{2,}/g;
const UNPRONOUNCEABLE = /^(?!(?:str|src|cfg|ctx|msg|pwd|tmp|cmd|https?|html|sql|jwt|ssh)$)[^aeiouy]+$|[^aeiouy]{5}/i;
const MIN_SHARE_OF_WORDS = 0.7;
const MIN_KEY_CHARS = 12;
const MIN_PASSWORD_CHARS = 5;

function isMadeOfWords(part: string): boolean {
  if (part.length <= 4 || /^\d{1,8}$|^[a-z]{1,6}\d{0,3}$/.test(part)) return true;
  const numbers = part.match(/\d+/g)?.length ?? 0;
  const words = (/[a-z]/.test(part) ? part : part.toLowerCase()).match(WORD) ?? [];
  const inWords = words.filter((word) => !UNPRONOUNCEABLE.test(word)).join('').length;
  return numbers <= 2 && inWords >= MIN_SHARE_OF_WORDS * (part.replace(/\d/g, '').length + numbers);
}

/** A name that a person made up, such as `user-profile-v2` or `Ed25519PrivateKey`. */
export const isWordy = (value: string): boolean => value.split(/[^A-Za-z0-9]+/).every(isMadeOfWords);

const TEMPLATE = /^\$[{(]|^\$env:|^\$\d$|^%(?:\w+%|[sdv]|\(\w+\)s)$|[$#]\{[\w.]+[}:]|\{\{|\$\([a-z]{2,}[ )]/;
const VARIABLE = /^\$[A-Z_][A-Z0-9_]*(?![a-z\w])|^[A-Z]+(?:_[A-Z0-9]+)+$/;
/** With words after it, as in `$pass`, `<token>`, `[redacted]` and `!secret`. */
const SIGIL = /^[$<[{(!:@⟦*&]\D*$/;
const BLANKED = /^\W*$|^⟦|^masked\]|\.\.\.|…|\*\*\*|•••|xxxx/i;
const ASKS_FOR_ONE =
  /^(?:your|my[-_]?(?:pass|api|secret|token|key)|some[-_]|insert|replace|enter[-_])\D*$|placeholder|redacted|change[-_]?(?:me|this|it)|[-_]here$/i;
const ORDINARY_WORD =
  /^(?:(?:new|old|current)-password|one-time-code|(?:en|dis)abled|changed|updated|default|pass(?:word|wd|phrase|wort)?|pwd|secret|token|key|example|test|dummy|todo|true|false|null|none|empty|missing|present|unset|undefined|unknown|required|optional|nullable|hidden|masked|hashed|encrypted|plaintext|string|boolean|number|bytes|varchar|value|input|prompt|credentials|include|same-origin|postgres|mysql|admin|guest|contraseña|senha|mot.de.passe)$/i;

/** A variable, a template or a word that stands where a secret would. */
export const isPlaceholder = (value: string): boolean =>
  [TEMPLATE, VARIABLE, BLANKED, ASKS_FOR_ONE, ORDINARY_WORD].some((pattern) => pattern.test(value)) ||
  (SIGIL.test(value) && isWordy(value));

const LOCATION =
  /^\w+:\/\/|^[A-Z]:\\|^(?:~|\.\.?)\/|^\/[a-z][a-z0-9_.-]*(?:\/|$)|^\.[a-z]+\/|^--[a-z]|^[\w./-]+\.[a-z]{2,4}(?::\d+)*$/;
const PATTERN = /^\/?\^|^\.[*+]|\[\^|\(\?[:=]|^\w+\|\w+[|:]/;
const MESSAGE_ID = /^(?:[a-z]+\.)+\w*[Pp]assword\w*(?:\.[a-z]+)*$/;
const ACTION_TYPE = /^\w+\/[A-Z_]+$/;
const NAME_WITH_A_HASH = /^(?:[\w.]{1,8}-){0,6}(?:[a-z]{4,}-(?:[\w.]{1,8}-){0,6}){3}/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:/;
const WALLET_ADDRESS = /^0x[0-9a-f]{40}$/i;

/** Where only a password can stand, so that anything is one unless it plainly is something else. */
export const couldBePassword = (value: string): boolean =>
  value.length >= MIN_PASSWORD_CHARS &&
  !/^[\s,)=]/.test(value) &&
  !isPlaceholder(value) &&
  ![LOCATION, PATTERN, MESSAGE_ID, ACTION_TYPE].some((pattern) => pattern.test(value));

/** What is said about passwords, and has a digit in it. */
const TECHNICAL_TERM =
  /^(?:sha|md|[hre]s|aes|rsa|argon|pbkdf|base|utf|pkcs|oauth|hmac|scram|bcrypt|scrypt|ed|x|v|u?int|py|python)-?\d{1,5}[a-z]{0,6}(?:[-/]\w+)*$|^(?:hmac|scram)-|^\d+\+?-?(?:char|digit|bit|byte|day|fa\b)|^(?:pass(?:word)?|pwd)_?\d$/i;

/** Longer than any word that is said about a password. */
const RUN_TOGETHER = /^[a-z]{18,}$/;

/** Where other words can stand too: it takes a digit or a symbol to tell. */
export const looksLikePassword = (value: string): boolean =>
  couldBePassword(value) &&
  value.length > MIN_PASSWORD_CHARS &&
  !/\s/.test(value) &&
  /[A-Za-z]/.test(value) &&
  !TECHNICAL_TERM.test(value) &&
  (/\d|[!@#$%^&*]./.test(value) || (value.length >= 9 && !isWordy(value)) || RUN_TOGETHER.test(value));

/** Generated, as opposed to a name made of words. */
export const looksRandom = (value: string): boolean =>
  value.length >= MIN_KEY_CHARS &&
  !isWordy(value) &&
  looksLikePassword(value) &&
  ![TIME, WALLET_ADDRESS, NAME_WITH_A_HASH].some((pattern) => pattern.test(value));
