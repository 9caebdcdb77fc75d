import { unique } from '../facts/facts.ts';
import { withTilde } from '../facts/paths.ts';
import { AT_SIGN_NOTE, archivePointer, frameItems, OLDEST_FIRST } from '../phrase/frame.ts';
import { goalRaiser, onceRestated } from '../rank.ts';
import { createVault } from '../secrets/vault.ts';
import { isTimeline, tagOf } from '../sections.ts';
import { namesIn, tally } from '../text/terms.ts';
import { countTokens, MAX_BRIEF_BYTES, MAX_BRIEF_TOKENS } from '../text/tokens.ts';
import { withAdded } from './added.ts';
import { choiceOf, choose, isRequired, type Pick } from './fit.ts';
import { type Item, itemOf, wholeOf, wordsOf, worthOf } from './item.ts';
import type { BriefDraft, Line, Overrides } from './model.ts';
import { type Choice, render, speller, textOf } from './render.ts';
import { isInInstructions } from './standing-rules.ts';
import { withWritten } from './written.ts';

const MAX_NAMES = 8;
const BUDGET_PER_NAME = 700;
const BYTES_PER_TOKEN = 4;

/** The session's facts, with a model's and the user's. */
export const currentFacts = (draft: BriefDraft): BriefDraft['facts'] =>
  withAdded(withWritten(draft.facts, draft.written), draft.added);

/** Everything that the draft could show, in the order that it would. It also finds the secrets in the goal and title. */
function gather(draft: BriefDraft): { items: Item[]; secrets: BriefDraft['secrets'] } {
  const vault = createVault(draft.secrets);
  const context = { ...draft.context, title: vault.conceal(draft.context.title) };
  const goal = vault.conceal(draft.goal);
  const secrets = vault.secrets();

  const facts = currentFacts(draft).filter((fact) => !isInInstructions(fact, context));
  const items = facts
    .map((fact) => itemOf(fact.kind === 'file' ? { ...fact, path: withTilde(fact.path, context.home) } : fact))
    .filter((item) => worthOf(item) > 0);
  const raise = goalRaiser(
    goal,
    items.flatMap(({ parts }) => parts.map(({ text }) => text)),
  );
  const restated = new Set(draft.written.flatMap(({ sources }) => sources.map(tagOf)));
  for (const { parts, section, sources } of items) {
    const isRestated = isTimeline(section) && sources.some((source) => restated.has(tagOf(source)));
    // A long excerpt matches any goal by its length alone.
    for (const part of parts.filter(({ isLonger }) => !isLonger))
      part.worth = raise(part.text, isRestated ? onceRestated(part.worth) : part.worth);
  }
  const frame = frameItems({ ...draft, context, goal }, draft.goal, facts, speller({ ...draft, secrets }));
  return { items: unique([...items, ...frame]), secrets };
}

/** A new draft is next archived and described, which need the items that it was just made from. */
const composedFrom = new WeakMap<BriefDraft, Item[]>();

export const itemsOf = (draft: BriefDraft): Item[] => composedFrom.get(draft) ?? gather(draft).items;

/** What the brief does not show in full, apart from what the user took out. */
export function archivedItems(items: Item[], isWhole: (item: Item) => boolean, { removed, closed }: Overrides): Item[] {
  const gone = new Set(removed);
  return items.filter(
    (item) => !isWhole(item) && !gone.has(item.id) && ![...closed, 'header', 'more'].includes(item.section),
  );
}

/** The files, identifiers and errors that come up most in what is left out, and not in what is shown. */
function namesOnlyIn(archived: Item[], shown: Item[], choice: Choice, count: number): string[] {
  const seen = new Set(shown.flatMap((item) => namesIn(wordsOf(item, choice.get(item.id)))));
  const talk = archived
    .filter(({ isQuote }) => isQuote)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, 200);
  const counts = [...tally(talk.map((item) => new Set(namesIn(wordsOf(item)))))];
  const unseen = counts.filter(([name, times]) => times > 1 && !seen.has(name));
  return unseen
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([name]) => name);
}

/** Fits and renders. Only the user's own lines and pins can take the result over its budget. */
export function compose(base: BriefDraft, overrides: Overrides): BriefDraft {
  const { items, secrets } = gather({ ...base, overrides });
  const draft = { ...base, secrets, overrides };
  const { context } = draft;
  const spell = speller(draft);
  const budget = Math.min(draft.budget, MAX_BRIEF_TOKENS);
  const nameCount = Math.min(Math.floor(budget / BUDGET_PER_NAME), MAX_NAMES);
  // These depend on what is chosen, so the fit pays for them in advance.
  const likelyPointer = archivePointer(context, [100, 100], Array(nameCount).fill('someName.ts'));
  const mayEscape =
    context.attachesPaths !== false && items.some(({ parts }) => parts.some(({ text }) => text.includes('@')));
  const notes = [OLDEST_FIRST, ...(context.archiveFolder ? [likelyPointer] : []), ...(mayEscape ? [AT_SIGN_NOTE] : [])];

  function draw(picks: Pick[]): Line[] {
    const choice = choiceOf(picks);
    const archived = archivedItems(items, (item) => choice.get(item.id)?.size === wholeOf(item).size, overrides);
    const shown = items.filter(({ id }) => choice.has(id));
    if (archived.length === 0) choice.delete(likelyPointer.id);
    if (!shown.some(({ section }) => section === 'happened')) choice.delete(OLDEST_FIRST.id);
    if (!shown.some((item) => spell(item, choice.get(item.id)).includes('\\@'))) choice.delete(AT_SIGN_NOTE.id);
    const shortened = archived.flatMap(({ section, sources: [source] }) =>
      isTimeline(section) && source && !source.ref ? source.n : [],
    );
    const pointer = archivePointer(context, shortened, namesOnlyIn(archived, shown, choice, nameCount));
    return render([pointer, OLDEST_FIRST, ...items, AT_SIGN_NOTE], choice, overrides, spell);
  }

  const picks = choose([...notes, ...items], budget, overrides, spell);
  for (;;) {
    const lines = draw(picks);
    const text = textOf(lines);
    const tokens = countTokens(text);
    let excessBytes = Math.max((tokens - budget) * BYTES_PER_TOKEN, Buffer.byteLength(text) - MAX_BRIEF_BYTES);
    if (excessBytes <= 0 || picks.every(isRequired)) {
      const composed = { ...draft, lines, text, tokens };
      composedFrom.set(composed, items);
      return composed;
    }
    for (let last = picks.at(-1); last && excessBytes > 0 && !isRequired(last); last = picks.at(-1)) {
      excessBytes -= Buffer.byteLength(last.item.parts[last.index]?.text ?? '') + 1;
      picks.pop();
    }
  }
}
