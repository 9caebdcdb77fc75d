import { type Item, WORTH } from '../item.ts';
import { termsOf } from '../text/terms.ts';
import { countTokens, MAX_CHARS_PER_TOKEN } from '../text/tokens.ts';
import type { Overrides } from './model.ts';
import { type Choice, type Form, headingOf, type Spell } from './render.ts';

/** What a close match with the goal adds to an item's worth. */
const RELEVANCE_WORTH = 30;
/** By default, the rest of a long item is worth this share of its short form. */
const WHOLE_SHARE = 0.4;
/** The share of a budget after which constraints wait for the request, the failures and the open work. */
const CONSTRAINTS_SHARE = 0.45;
const MIN_ITEM_TOKENS = 4;

/** One thing to spend tokens on: an item in its least form, or the rest of one. */
export interface Step {
  item: Item;
  form: Form;
  worth: number;
}

/** From 0 to 1 for each item. A term that few items have counts for more. */
function relevanceTo(goal: string, items: Item[]): number[] {
  const scores = items.map(() => 0);
  const terms = [...termsOf(goal)].slice(0, 40);
  const texts = terms.length > 0 ? items.map((item) => item.text.toLowerCase()) : [];
  let total = 0;
  for (const term of terms) {
    const pattern = new RegExp(/^[a-z0-9]/.test(term) ? `(?<![a-z])${term}` : term);
    const holders = texts.flatMap((text, index) => (text.includes(term) && pattern.test(text) ? [index] : []));
    if (holders.length === 0) continue;
    const weight = Math.log(1 + items.length / holders.length);
    total += weight;
    for (const index of holders) scores[index] = (scores[index] ?? 0) + weight;
  }
  // One rare term is no proof, and a long goal needs no more than a few.
  const enough = Math.min(Math.max(total, Math.log(1 + items.length)), 2 * Math.log(1 + items.length));
  return scores.map((score) => Math.min(score / enough, 1));
}

function stepsOf(item: Item, relevance: number, pinned: boolean): Step[] {
  if (pinned) return [{ item, form: 'whole', worth: WORTH.pinned }];
  const raise = (worth: number): number =>
    worth >= WORTH.changedFile ? worth + relevance : Math.min(worth + relevance * RELEVANCE_WORTH, WORTH.changedFile);
  const worth = raise(item.worth);
  if (!item.short) return [{ item, form: 'whole', worth }];
  const wholeWorth = Math.min(raise(item.wholeWorth ?? item.worth * WHOLE_SHARE), worth);
  return [
    { item, form: 'short', worth },
    { item, form: 'whole', worth: wholeWorth },
  ];
}

/** Rules come first, but a long list of them must not crowd out the state of the work. */
function rationConstraints(steps: Step[], budget: number, spell: Spell): Step[] {
  let spent = 0;
  return steps.map((step) => {
    if (step.item.section !== 'constraints' || step.worth < WORTH.constraint || step.worth >= WORTH.pinned) return step;
    spent += countTokens(spell(step.item, step.form));
    return spent > budget * CONSTRAINTS_SHARE ? { ...step, worth: WORTH.open - 1 / step.worth } : step;
  });
}

const byWorth = (steps: Step[]): Step[] => steps.toSorted((a, b) => b.worth - a.worth);

export const isRequired = (step: Step): boolean => step.worth >= WORTH.pinned;

export const choiceOf = (steps: Step[]): Choice => new Map(steps.map(({ item, form }) => [item.id, form]));

/** Spends the budget in order of worth. The sum of the parts is close to the whole's count, but not exact. */
export function choose(items: Item[], goal: string, budget: number, overrides: Overrides, spell: Spell): Step[] {
  const pinned = new Set(overrides.pinned);
  const removed = new Set(overrides.removed);
  const offered = items.filter(
    ({ id, section }) =>
      pinned.has(id) || !(removed.has(id) || (overrides.closed.includes(section) && section !== 'task')),
  );
  const relevance = relevanceTo(goal, offered);
  const wanted = offered.flatMap((item, index) => stepsOf(item, relevance[index] ?? 0, pinned.has(item.id)));
  const steps = byWorth(rationConstraints(byWorth(wanted.filter((step) => step.worth > 0)), budget, spell));

  const taken: Step[] = [];
  const paid = new Map<string, number>();
  let left = budget - countTokens(overrides.own.map((line) => `${line.text}\n`).join(''));
  for (const step of steps) {
    const { item, form } = step;
    const refund = paid.get(item.id);
    const room = left + (refund ?? 0);
    if (!isRequired(step)) {
      const length = (form === 'short' ? (item.short ?? '') : item.text).length;
      if (form === 'whole' && item.short && refund === undefined) continue;
      if (left < MIN_ITEM_TOKENS || length > room * MAX_CHARS_PER_TOKEN) continue;
    }
    const surroundings = [headingOf(item.section), ...(item.label ? [`- ${item.label}:`] : [])];
    const unpaid = surroundings.filter((text) => !paid.has(text));
    const tokens = countTokens(item.label ? ` ${spell(item, form)},` : `${spell(item, form)}\n`);
    const cost = tokens + countTokens(unpaid.map((text) => `${text}\n`).join(''));
    if (cost > room && !isRequired(step)) continue;
    left = room - cost;
    paid.set(item.id, tokens);
    for (const text of unpaid) paid.set(text, 0);
    taken.push(step);
  }
  return taken;
}
