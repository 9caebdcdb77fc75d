/** Why the results of a search are only the nearest. */
export function whyNearest(unknownWords: string[]): string {
  const words = new Intl.ListFormat('en', { type: 'disjunction' }).format(unknownWords.map((word) => `“${word}”`));
  return `No session has ${words || 'all of these words'}.`;
}
