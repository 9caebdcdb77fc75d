const WHOLE = /^(?:\d+|\d{1,3}(?:[,_ ]\d{3})+)$/;
const ABBREVIATED = /^\d+(?:\.\d+)? ?[km]$/;

/** Reads `4000`, `4,000`, `4k`, `2.5k` or `1m`. */
export function parseTokenCount(text: string): number | undefined {
  const typed = text.trim().toLowerCase();
  if (WHOLE.test(typed)) return Number(typed.replace(/\D/g, ''));
  if (!ABBREVIATED.test(typed)) return undefined;
  return Math.round(Number.parseFloat(typed) * (typed.endsWith('k') ? 1e3 : 1e6));
}
