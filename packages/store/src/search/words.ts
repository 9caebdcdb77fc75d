const NON_ASCII = /[^\0-\x7f]/;
/** Scripts that put no spaces between words. Each character is indexed as a word, and a word is found as a phrase. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー]/gu;
const MAYBE_UNSPACED = /[\u0e00-\u0e7f\u1100-\u11ff\u2e80-\uffff]/;
const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
/** The rest of a word from its first inner capital. Starting at the capital keeps the scan fast, and linear. */
const HUMPED = /[A-Z](?<=([A-Za-z\d]{1,32})[A-Z])[A-Za-z\d]*/g;
const MAX_IDENTIFIER_CHARS = 64;

export const isUnspaced = (token: string): boolean => token.search(UNSPACED) !== -1;

function spaced(text: string): string {
  if (!NON_ASCII.test(text)) return text;
  const normal = text.normalize('NFKC');
  return MAYBE_UNSPACED.test(normal) ? normal.replace(UNSPACED, ' $& ') : normal;
}

export const splitHumps = (text: string): string =>
  text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');

/** The text to index: as written, then each camel-case identifier as words, so that any spelling of it finds it. */
export function forIndex(text: string): string {
  const written = spaced(text);
  const identifiers = new Set<string>();
  for (const [rest, start] of written.matchAll(HUMPED)) {
    if (rest.length < MAX_IDENTIFIER_CHARS) identifiers.add(start + rest);
  }
  return identifiers.size === 0 ? written : `${written}\n${splitHumps([...identifiers].join(' '))}`;
}

/** The words that the index would make of a text. They hold nothing that is syntax to FTS5. */
export const tokensOf = (text: string): string[] => spaced(text).toLowerCase().match(TOKEN) ?? [];
