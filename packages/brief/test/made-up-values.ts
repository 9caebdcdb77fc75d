const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const UPPER = LOWER.toUpperCase();
const DIGITS = '0123456789';

export const pemEdge = (edge, kind = 'RSA PRIVATE KEY') => `-----${edge} ${kind}-----`;

/** Values are built from a seed, so that no scanner takes the cases for a leak. */
export function madeUp(seed) {
  let state = seed;
  const from = (alphabet) => (length) =>
    Array.from({ length }, () => {
      state = (state * 48271) % 2147483647;
      return alphabet[state % alphabet.length];
    }).join('');
  const noise = from(LOWER + UPPER + DIGITS);
  const hex = from(`${DIGITS}abcdef`);
  const base64 = from(`${LOWER}${UPPER}${DIGITS}+/`);
  return {
    noise,
    hex,
    base64,
    base32: from(`${UPPER}234567`),
    digits: from(DIGITS),
    uuid: () => [8, 4, 4, 4, 12].map(hex).join('-'),
    keyLines: (count, width = 64) => Array.from({ length: count }, () => base64(width)),
  };
}
