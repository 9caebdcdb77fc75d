const MIN_STEM_CHARS = 3;
const ENGLISH_WORD = /^[a-z]{3,24}$/;
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
const MAY_DOUBLE = /[^aeiou][aeiou][bdglmnprt]$/;

/** The irregular verbs that coding is told in. The first form of each is its stem. */
const IRREGULAR = `begin began begun, break broke broken, bring brought, build built, catch caught, choose chose chosen,
  find found, forget forgot forgotten, freeze froze frozen, give gave given, hang hung, hide hid hidden, keep kept,
  lose lost, make made, override overrode overridden, overwrite overwrote overwritten, rebuild rebuilt,
  rewrite rewrote rewritten, run ran, send sent, take took taken, throw threw thrown, undo undid undone,
  write wrote written`
  .split(',')
  .map((verb) => verb.trim().split(/\s+/));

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
 * A word and its English forms; those that do not exist match nothing. The query is inflected, and the index
 * is not stemmed, because stems break search as you type: "runni" is no prefix of "run".
 */
export function inflections(word: string): string[] {
  if (!ENGLISH_WORD.test(word)) return [word];
  const stems = stemsOf(word).filter((stem) => stem.length >= MIN_STEM_CHARS);
  const irregular = IRREGULAR.find((forms) => stems.some((stem) => forms.includes(stem))) ?? [];
  return [...new Set([word, ...irregular, ...[...stems, ...irregular.slice(0, 1)].flatMap(formsOf)])];
}
