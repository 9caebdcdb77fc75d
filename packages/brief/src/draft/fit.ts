import { SHARES, WORTH } from '../rank.ts';
import { countTokens, MAX_CHARS_PER_TOKEN } from '../text/tokens.ts';
import { type Item, wholeOf, wordsOf } from './item.ts';
import type { Overrides } from './model.ts';
import { type Choice, headingOf, type Spell } from './render.ts';

/** One thing to spend tokens on. */
export interface Pick {
  item: Item;
  index: number;
  worth: number;
}

export const isRequired = ({ worth }: Pick): boolean => worth >= WORTH.pinned;

export function choiceOf(picks: Pick[]): Choice {
  const choice: Choice = new Map();
  for (const { item, index } of picks) {
    const chosen = choice.get(item.id) ?? new Set();
    choice.set(item.id, chosen.add(item.parts[index]?.under ?? index).add(index));
  }
  return choice;
}

const byWorth = (picks: Pick[]): Pick[] => picks.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth);

/** No one kind of fact may crowd out the others. */
function rationed(picks: Pick[], budget: number): Pick[] {
  const folders = new Set<string | undefined>();
  const spent = new Map<string, number>();
  return picks.map((pick) => {
    const { group, folder } = pick.item;
    if (!group || isRequired(pick)) return pick;
    const { share, beyond } = SHARES[group];
    const before = spent.get(group) ?? 0;
    if (before > budget * share) return { ...pick, worth: Math.min(pick.worth, beyond) };
    spent.set(
      group,
      before +
        countTokens(wordsOf(pick.item, new Set([pick.index]))) +
        (pick.item.label ? countTokens(folders.has(folder) ? ',' : `\`${folder}\`,`) : 7),
    );
    folders.add(folder);
    return pick;
  });
}

/** Spends the budget in order of worth. The sum of the parts is close to the whole's count, but not exact. */
export function choose(items: Item[], budget: number, overrides: Overrides, spell: Spell): Pick[] {
  const [pinned, removed] = [new Set(overrides.pinned), new Set(overrides.removed)];
  const wanted = items.flatMap((item): Pick[] => {
    if (pinned.has(item.id)) return [...wholeOf(item)].map((index) => ({ item, index, worth: WORTH.pinned }));
    const isClosed = overrides.closed.includes(item.section) && item.section !== 'task';
    return removed.has(item.id) || isClosed ? [] : item.parts.map(({ worth }, index) => ({ item, index, worth }));
  });

  const taken: Pick[] = [];
  /** Headings, labels, items and parts. */
  const paid = new Set<unknown>();
  const tooLong = new Set<Item>();
  let left = budget - countTokens(overrides.own.map((line) => `${line.text}\n`).join(''));
  for (const pick of byWorth(rationed(byWorth(wanted), budget))) {
    const { item, index } = pick;
    const parts = [...new Set([item.parts[item.parts[index]?.under ?? index], item.parts[index]])];
    const words = parts.flatMap((part) => (part && !paid.has(part) ? part.text.trim() : [])).join(' ');
    const around = [headingOf(item.section), item.label, item.label && `${item.label} ${item.folder}`];
    const unpaid = around.filter((text) => text && !paid.has(text));
    const text = paid.has(item) || item.label ? words : spell(item, choiceOf([pick]).get(item.id));
    const cost =
      words.length > left * MAX_CHARS_PER_TOKEN ? Number.POSITIVE_INFINITY : countTokens([...unpaid, text].join('\n'));
    if (!isRequired(pick) && (cost + 1 > left || tooLong.has(item))) {
      // Without its best part, the rest of an item could mislead.
      if (!paid.has(item)) tooLong.add(item);
      continue;
    }
    left -= Math.min(cost, budget) + Number(!paid.has(item));
    for (const bought of [item, ...parts, ...unpaid]) paid.add(bought);
    taken.push(pick);
  }
  return taken;
}
