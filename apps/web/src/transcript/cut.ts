/** The start of a text, cut at the end of a line if one is near. */
export function startOf(text: string, maxChars: number): string {
  if (text.length <= maxChars * 1.25) return text;
  const lineEnd = text.lastIndexOf('\n', maxChars);
  return lineEnd > maxChars / 2 ? text.slice(0, lineEnd) : text.slice(0, maxChars).replace(/[\ud800-\udbff]?$/, '…');
}

/** The end of a text, cut at the start of a line if one is near. */
function endOf(text: string, maxChars: number): string {
  if (text.length <= maxChars * 1.25) return text;
  const end = text.slice(-maxChars);
  const lineStart = end.indexOf('\n') + 1;
  return lineStart > 0 && lineStart < maxChars / 2 ? end.slice(lineStart) : end.replace(/^[\udc00-\udfff]?/, '…');
}

/** Of several sought words, the longest says the most. Among equals it is the first. */
export function bestOf<Match>(matches: Iterable<Match>, lengthOf: (match: Match) => number): Match | undefined {
  let best: Match | undefined;
  for (const match of matches) if (best === undefined || lengthOf(match) > lengthOf(best)) best = match;
  return best;
}

export const matchIn = (text: string, sought: RegExp | undefined): number | undefined =>
  sought && bestOf(text.matchAll(sought), ([words]) => words.length)?.index;

export interface Part {
  shown: string;
  hasEarlier: boolean;
  hasMore: boolean;
}

/** The text on either side of a place in it. */
export function partAround(text: string, at: number, charsBefore: number, charsAfter: number): Part {
  const [before, after] = [text.slice(0, at), text.slice(at)];
  const [start, end] = [endOf(before, charsBefore), startOf(after, charsAfter)];
  return { shown: start + end, hasEarlier: start !== before, hasMore: end !== after };
}
