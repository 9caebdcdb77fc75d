/** Any white space, with the marks of emphasis that Markdown hides beside it. */
const GAP = '[*_`]{0,3}\\s+[*_`]{0,3}';

const literal = (word: string): string => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/**
 * What Find looks for, on the server and on the screen alike: any of these phrases, in any case and in the middle of a
 * word too. Undefined if all are blank.
 */
export function findPattern(...phrases: string[]): RegExp | undefined {
  const sources = phrases
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.split(/\s+/).map(literal).join(GAP));
  return sources.length > 0 ? new RegExp(sources.join('|'), 'giu') : undefined;
}
