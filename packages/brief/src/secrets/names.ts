/**
 * What a name says of its value. A `password` can be any word; a `secret` can too, in a variable; a `hint` is a password
 * only if it looks like one, as for `confirmPassword`; a `key` is generated.
 */
export type Meaning = 'password' | 'secret' | 'hint' | 'key';

export const isPassword = (meaning: Meaning): boolean => meaning === 'password' || meaning === 'hint';

/** Every name that has a meaning holds one of these. */
export const STEM =
  /pass|pat(?![a-z])|pw|psk|salt|secret|token|key|cred|auth|contraseña|senha|пароль|密码|密钥|パスワード|비밀번호/gi;

const PASSWORD =
  /(?:pass(?:word|wd|phrase|wort|code|e)|(?:require|store|key|ssh|db)pass|masterauth|contraseña|senha|пароль|密码|パスワード|비밀번호)$/;
const SHORT_FOR_PASSWORD = /^(?:pass|pwd|pw|psk)$/;
const KEY = /(?:token|credentials?|^pat|^salt|^creds|^auth|^(?:api|access|secret|private|app|auth|license)?key|密钥)$/;

/** Words that may follow without changing the meaning. */
const QUALIFIER = /^(?:\d+|v\d|prod\w*|live|dev|test|staging|local|data|base|value|b64|base64|hex|str|plain|old|new)$/;
/** With one of these, a name is about a secret and does not hold one. */
const ABOUT =
  /^(?:id|ids|file|path|dir|name|url|uri|arn|hash|sha\d*|regex|pattern|address|prefix|header|type|fingerprint)$/;
const MESSAGE_OR_ACTION =
  /^(?:forgot|reset|confirm|show|hide|change|update|invalid|wrong|weak|missing|incorrect|enter|set|has|is|use|require|err|errors?|empty|labels?|hashed)$/;
const OTHER_KIND_OF_KEY =
  /^(?:cache|idempotency|dedupe?|partition|primary|foreign|sort|row|object|s3|storage|query|routing|lock|public|pub|publishable|site|host|page|next|continuation|cursor|sync|cancellation|etag|request|item|message|event|native|group|unique|lookup|ssh|gpg)$/;

/** An environment variable or a constant. */
export const isUpperCase = (name: string): boolean => /^[A-Z][A-Z0-9_]*$/.test(name);

const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[a-z]{2})(?=\d+$)/g, ' ')
    .toLowerCase()
    .split(/[ _.-]+/)
    .filter(Boolean);

function meaningOfWords(words: string[], isVariable: boolean): Meaning | undefined {
  const last = words.at(-1) ?? '';
  const before = words.slice(0, -1);
  if (PASSWORD.test(last)) return before.some((word) => MESSAGE_OR_ACTION.test(word)) ? 'hint' : 'password';
  if (SHORT_FOR_PASSWORD.test(last)) return isVariable && before.length > 0 ? 'password' : 'hint';
  if (last.endsWith('secret') || (last === 'key' && before.at(-1) === 'secret')) return 'secret';
  if (!KEY.test(last) || OTHER_KIND_OF_KEY.test(before.at(-1) ?? '')) return undefined;
  return 'key';
}

export const isAboutASecret = (name: string): boolean => ABOUT.test(wordsOf(name).at(-1) ?? '');

/** As in API_KEYS. `keys` alone, or after a dot, is mostly an object's. */
export const isPlural = (name: string): boolean => /(?:[^.]key|token|secret|password)s(?![a-z])/i.test(name);

export function meaningOf(name: string): Meaning | undefined {
  // Several are often only the names of secrets, so each must look like one.
  if (isPlural(name)) {
    const each = meaningOf(name.replace(/(?<=key|token|secret|password)s(?![a-z])/gi, ''));
    if (each) return isPassword(each) ? 'hint' : 'key';
  }
  const words = wordsOf(name);
  while (QUALIFIER.test(words.at(-1) ?? '')) words.pop();
  const meaning = meaningOfWords(words, isUpperCase(name));
  if (meaning || !isUpperCase(name) || words.some((word) => ABOUT.test(word))) return meaning;
  // As in API_KEY_WEATHER.
  return meaningOfWords(words.slice(0, -1), true) && 'key';
}
