const REFERENCE = /^[$%<{[(*…]|\$[{(]|\{\{|\.\.\.|…|\*\*\*/;
const STAND_IN =
  /^(?:your|my[-_]|some[-_]|insert|replace)|placeholder|redacted|changeme|xxxx|[-_]here$|^(?:pass(?:word|wd)?|pwd|secret|token|string|example|test|dummy|true|false|null|none|undefined|required|optional|include|same-origin)$/i;

/** A variable, a template or a word that stands where a secret would. */
export const isPlaceholder = (value: string): boolean => REFERENCE.test(value) || STAND_IN.test(value);

/** Generated, as opposed to a name made of words. */
export function looksRandom(value: string): boolean {
  if (isPlaceholder(value)) return false;
  const digits = value.match(/\d/g)?.length ?? 0;
  const humps = value.match(/[a-z][A-Z]/g)?.length ?? 0;
  return (digits >= 2 && /[A-Za-z]/.test(value)) || (value.length >= 16 && humps >= value.length / 5);
}
