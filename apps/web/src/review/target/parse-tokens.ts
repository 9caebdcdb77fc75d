const FACTORS: Record<string, number> = { k: 1000, m: 1_000_000 };

/** Reads 6000, 6,000, 6.000, 6 000, 6k and 2,5k. */
export function parseTokens(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s|tokens?/g, '');
  if (/^\d+$|^\d{1,3}(?:[,._']\d{3})+$/.test(plain)) return Number(plain.replace(/\D/g, ''));
  const [, amount, unit = ''] = /^(\d+(?:[.,]\d+)?)([km])$/.exec(plain) ?? [];
  const factor = FACTORS[unit];
  return amount && factor ? Math.round(Number(amount.replace(',', '.')) * factor) : undefined;
}
