import { parseTokenCount } from '@baton/contract/token-count';

const GROUPED = /^\d{1,3}(?:[,._']\d{3})+$/;

/** Also reads what people type in other locales: 6.000, 6 000 and 2,5k. */
export function parseTokens(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(/\s|tokens?/gi, '');
  return parseTokenCount(GROUPED.test(plain) ? plain.replace(/\D/g, '') : plain.replace(/,(?=\d+[km]$)/i, '.'));
}
