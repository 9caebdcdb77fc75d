import { type Fact, sectionOf } from '../facts/fact.ts';
import { type Part, type Phrase, phrase } from '../phrase/facts.ts';
import { type Rank, rank } from '../rank.ts';
import type { Section, Source } from '../sections.ts';

/** A fact with its words and their worth, ready to be fitted. */
export interface Item extends Phrase {
  id: string;
  section: Section;
  sources: Source[];
  parts: (Part & { worth: number })[];
  group?: Rank['group'];
  /** It has no bullet, although its neighbours do. */
  isProse?: true;
}

export function itemOf(fact: Fact): Item {
  const words = phrase(fact);
  const { worths, group } = rank(fact);
  const parts = words.parts.map(({ text, under, isLonger }, index) => ({
    text,
    under,
    isLonger,
    worth: worths[index] ?? worths.at(-1) ?? 0,
  }));
  return { ...words, id: fact.id, section: sectionOf(fact), sources: fact.sources, parts, group };
}

/** The parts that can be shown, with those that they stand under. */
export const wholeOf = ({ parts }: Item): Set<number> =>
  new Set(parts.flatMap(({ worth, under }, index) => (worth > 0 ? [under ?? index, index] : [])));

export const worthOf = ({ parts }: Item): number => Math.max(0, ...parts.map(({ worth }) => worth));

/** The chosen parts as one text, with slots for secrets. */
export function wordsOf(item: Item, chosen: Set<number> = wholeOf(item)): string {
  const { parts, isQuote, lead = '', tail = '' } = item;
  let text = '';
  let isGap = false;
  for (const [index, part] of parts.entries()) {
    const isReplaced = parts[index + 1]?.isLonger && chosen.has(index + 1);
    if (chosen.has(index) && !isReplaced) text += (isGap && isQuote ? '… ' : '') + part.text;
    isGap = !chosen.has(index) && (isGap || part.worth > 0);
  }
  // The items of a quoted list end in semicolons. Any other text, such as a goal, stays as it is.
  const words = isQuote ? text.trimEnd().replace(/;$/, '') : text.trimEnd();
  return `${lead}${words}${isGap && isQuote ? ' …' : ''}${tail}`;
}
