const MIN_STEM_CHARS = 3;
const ENGLISH_WORD = /^[a-z]{3,24}$/;
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
const MAY_DOUBLE = /[^aeiou][aeiou][bdglmnprt]$/;

/** The words that this one may be a form of. */
function stemsOf(word: string): string[] {
  if (/ie[sd]$/.test(word)) return [`${word.slice(0, -3)}y`, word.slice(0, -1)];
  if (/(?:s|x|z|ch|sh)es$/.test(word)) return [word.slice(0, -2), word.slice(0, -1)];
  if (/[^sui]s$/.test(word)) return [word.slice(0, -1)];
  const stem = /^(.*[aeiouy].*)(?:ing|(?<!e)ed)$/.exec(word)?.[1];
  if (!stem) return [word];
  if (/([^aeiou])\1$/.test(stem)) return [stem, stem.slice(0, -1)];
  return SHORT_SYLLABLE.test(stem) ? [`${stem}e`] : [stem, `${stem}e`];
}

function formsOf(stem: string): string[] {
  if (/[^aeiou]y$/.test(stem)) return [stem, `${stem.slice(0, -1)}ies`, `${stem.slice(0, -1)}ied`, `${stem}ing`];
  if (stem.endsWith('e')) return [stem, `${stem}s`, `${stem}d`, `${stem.slice(0, -1)}ing`];
  const doubled = MAY_DOUBLE.test(stem) ? [stem + stem.at(-1)] : [];
  const bases = SHORT_SYLLABLE.test(stem) ? doubled : [stem, ...doubled];
  const plural = /(?:s|x|z|ch|sh)$/.test(stem) ? `${stem}es` : `${stem}s`;
  return [stem, plural, ...bases.flatMap((base) => [`${base}ed`, `${base}ing`])];
}

/**
 * A word and its regular English forms; those that do not exist match nothing. The query is inflected, and the index
 * is not stemmed, because stems break search as you type: "runni" is no prefix of "run".
 */
export function inflections(word: string): string[] {
  if (!ENGLISH_WORD.test(word)) return [word];
  const stems = stemsOf(word).filter((stem) => stem.length >= MIN_STEM_CHARS);
  return [...new Set([word, ...stems.flatMap(formsOf)])];
}
