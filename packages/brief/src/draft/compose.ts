import { type Item, uniqueItems } from '../item.ts';
import { createVault } from '../secrets/vault.ts';
import { coverage, termsOf } from '../text/terms.ts';
import { countTokens, MAX_BRIEF_BYTES, MAX_BRIEF_TOKENS } from '../text/tokens.ts';
import { choiceOf, choose, isRequired, type Step } from './fit.ts';
import { ARCHIVE_POINTER_ID, AT_SIGN_NOTE, archivePointer, contextItems, frameItems, SAID_NOTE } from './frame.ts';
import type { BriefDraft, Line, Overrides } from './model.ts';
import { type Choice, render, speller, textOf } from './render.ts';
import { isInInstructions } from './standing-rules.ts';
import { withWritten } from './written.ts';

const MAX_TOPICS = 10;
const BUDGET_PER_TOPIC = 400;
const BYTES_PER_TOKEN = 4;

/** Everything that the draft could show, in the order that it would. It also finds the secrets in the goal and title. */
export function gather(draft: BriefDraft): Pick<BriefDraft, 'items' | 'secrets'> {
  const vault = createVault(draft.secrets);

  const context = { ...draft.context, title: vault.conceal(draft.context.title) };
  const goal = vault.conceal(draft.goal);
  const secrets = vault.secrets();

  // The rules may have kept only a part of a message that the user then added.
  const whole = (item: Item): Item => (item.section === 'said' && draft.added.find(({ id }) => id === item.id)) || item;
  const known = withWritten(draft.items, draft.written)
    .filter((item) => !isInInstructions(item, context))
    .map(whole);
  const spell = speller({ ...draft, secrets });
  const spelledTokens = (text: string): number =>
    countTokens(spell({ id: '', section: 'task', text, sources: [], worth: 0 }, 'whole'));
  const frame = frameItems({ ...draft, context, goal }, known, spelledTokens);
  return { items: uniqueItems([...known, ...draft.added, ...contextItems(context), ...frame]), secrets };
}

/** What the brief does not show in full, apart from what the user took out. */
export function archivedItems(items: Item[], isWhole: (item: Item) => boolean, { removed, closed }: Overrides): Item[] {
  const gone = new Set(removed);
  return items.filter(
    (item) =>
      !isWhole(item) &&
      !gone.has(item.id) &&
      !closed.includes(item.section) &&
      !['header', 'more'].includes(item.section),
  );
}

function topicsOf(archived: Item[], choice: Choice, count: number): string[] {
  const unseenFirst = archived.toSorted(
    (a, b) => Number(choice.has(a.id)) - Number(choice.has(b.id)) || b.worth - a.worth,
  );
  const topics: string[] = [];
  const used = new Set<string>();
  for (const { topic } of unseenFirst) {
    if (topics.length === count) break;
    const terms = termsOf(topic ?? '');
    if (!topic || coverage(terms, used) > 0.5) continue;
    topics.push(topic);
    for (const term of terms) used.add(term);
  }
  return topics;
}

/** Fits and renders. Only the user's own lines and pins can take the result over its budget. */
export function compose(base: BriefDraft, overrides: Overrides): BriefDraft {
  const { items, secrets } = gather({ ...base, overrides });
  const draft = { ...base, secrets, overrides };
  const { context } = draft;
  const spell = speller(draft);
  const budget = Math.min(draft.budget, MAX_BRIEF_TOKENS);
  const topicCount = Math.min(Math.floor(budget / BUDGET_PER_TOPIC), MAX_TOPICS);
  // The topics depend on what is chosen, so the fit pays for a pointer of about the right size.
  const likelyPointer = context.archiveFolder ? [archivePointer(context, Array(topicCount).fill('a topic'))] : [];

  const notes = [
    ...(items.some(({ section }) => section === 'said') ? [SAID_NOTE] : []),
    ...(context.attachesPaths !== false && items.some(({ text }) => text.includes('@')) ? [AT_SIGN_NOTE] : []),
  ];

  function draw(steps: Step[]): Line[] {
    const choice = choiceOf(steps);
    const archived = archivedItems(items, (item) => choice.get(item.id) === 'whole', overrides);
    const shown = items.filter(({ id }) => choice.has(id));
    const hasAtSign = (item: Item): boolean =>
      item.text.includes('@') && spell(item, choice.get(item.id) ?? 'whole').includes('\\@');
    if (archived.length === 0) choice.delete(ARCHIVE_POINTER_ID);
    if (!shown.some(({ section }) => section === 'said')) choice.delete(SAID_NOTE.id);
    if (!shown.some(hasAtSign)) choice.delete(AT_SIGN_NOTE.id);
    const pointer = archivePointer(context, topicsOf(archived, choice, topicCount));
    return render([pointer, SAID_NOTE, ...items, AT_SIGN_NOTE], choice, overrides, spell);
  }

  const steps = choose([...likelyPointer, ...notes, ...items], draft.goal, budget, overrides, spell);
  for (;;) {
    const lines = draw(steps);
    const text = textOf(lines);
    const tokens = countTokens(text);
    let excessBytes = Math.max((tokens - budget) * BYTES_PER_TOKEN, Buffer.byteLength(text) - MAX_BRIEF_BYTES);
    if (excessBytes <= 0 || steps.every(isRequired)) return { ...draft, lines, text, tokens };
    for (let last = steps.at(-1); last && excessBytes > 0 && !isRequired(last); last = steps.at(-1)) {
      excessBytes -= Buffer.byteLength(spell(last.item, last.form));
      steps.pop();
    }
  }
}
