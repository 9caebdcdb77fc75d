import { BatonError, type Message, type WrittenItem } from '@baton/session';
import type { SentBrief } from '../facts/chain/inherit.ts';
import { type Fact, sectionOf } from '../facts/fact.ts';
import { type Evidence, factsOf } from '../facts/facts.ts';
import { joinSessions } from '../facts/sessions.ts';
import { taskId, titleOf } from '../phrase/frame.ts';
import { receivedCheckout } from '../portable/received.ts';
import { createVault, fillSlots, type Secret, type Vault } from '../secrets/vault.ts';
import { SECTION_ORDER, type Section } from '../sections.ts';
import { countTokens } from '../text/tokens.ts';
import { messageFact, noteFact } from './added.ts';
import { compose, currentFacts, gather } from './compose.ts';
import { overridesOf } from './edits.ts';
import type { BriefContext, BriefDraft, Overrides, OwnLine } from './model.ts';
import { gapId, headingId, maskOf } from './render.ts';
import { checkWritten } from './written.ts';

const NO_OVERRIDES: Overrides = { removed: [], rewritten: [], closed: [], own: [], pinned: [], unmasked: [] };

export interface NewDraft {
  evidence: Evidence;
  context: BriefContext;
  goal: string;
  budget: number;
}

const knownSecrets = ({ secrets = [], sentBriefs }: Evidence): Secret[] => [
  ...secrets,
  ...[...(sentBriefs?.values() ?? [])].flatMap((brief) => brief.secrets),
];

function factsOfAll(evidence: Evidence, context: BriefContext, vault: Vault): Fact[] {
  const places = [context, ...(context.others ?? [])];
  const sessions = [evidence, ...(evidence.others ?? [])].map((each, index) => {
    const { source, git } = places[index] ?? context;
    return { ...each, ref: source.ref, facts: factsOf(each, vault, source.cwd, git) };
  });
  return sessions.length > 1 ? joinSessions(sessions) : sessions.flatMap(({ facts }) => facts);
}

/** The facts, and the secrets that they, the goal or the title hold. `listed` keep their places, which are their numbers. */
function read(
  { evidence, context, goal }: Omit<NewDraft, 'budget'>,
  listed: Secret[],
): Pick<BriefDraft, 'facts' | 'secrets' | 'stop' | 'received'> {
  const vault = createVault([...listed, ...[evidence, ...(evidence.others ?? [])].flatMap(knownSecrets)]);
  // A report tells of the session's own work alone.
  const facts = factsOfAll(evidence, context, vault).filter(
    (fact) => !(context.ending && fact.kind === 'file' && fact.touch === 'uncommitted'),
  );
  // A secret that a later message gave away may stand bare in an earlier one.
  const concealed = JSON.stringify(facts, (key, value) =>
    typeof value === 'string' && !['id', 'kind'].includes(key) ? vault.concealKnown(value) : value,
  );
  const quoted = concealed + vault.conceal(`${goal} ${context.title}`);
  const secrets = vault.secrets().filter(({ id }, index) => index < listed.length || quoted.includes(id));
  return {
    facts: JSON.parse(concealed),
    secrets,
    stop: evidence.scan.stop,
    received: receivedCheckout(evidence, vault),
  };
}

export function createDraft(
  { evidence, context, goal, budget }: NewDraft,
  overrides: Overrides = NO_OVERRIDES,
): BriefDraft {
  const blank = { written: [], added: [], overrides, lines: [], text: '', tokens: 0 };
  return compose({ format: 2, goal, budget, context, ...blank, ...read({ evidence, context, goal }, []) }, overrides);
}

export type DraftChanges = Partial<Omit<NewDraft, 'context'>> & { context?: Partial<BriefContext> };

export function refit(draft: BriefDraft, changes: DraftChanges = {}): BriefDraft {
  const { goal = draft.goal, budget = draft.budget, evidence } = changes;
  const context = { ...draft.context, ...changes.context };
  const found = evidence && read({ evidence, context, goal }, draft.secrets);
  const overrides = overridesOf(draft);
  // Whoever comes back to a goal wants its task, unless they wrote their own for it.
  const isBack = (id: string): boolean =>
    goal !== draft.goal && id === taskId(goal) && !overrides.own.some(({ after }) => after === id);
  return compose(
    { ...draft, goal, budget, context, ...found },
    { ...overrides, removed: overrides.removed.filter((id) => !isBack(id)) },
  );
}

/** The text stays exactly as typed. What it means for the items is worked out when the draft is next fitted. */
export function editText(draft: BriefDraft, text: string): BriefDraft {
  const vault = createVault(draft.secrets);
  vault.conceal(text);
  return { ...draft, text, tokens: countTokens(text), secrets: vault.secrets() };
}

/** Brings back the heading of a section that the user deleted whole, now that they are adding to it. */
function reopened(overrides: Overrides, section: Section): Overrides {
  if (!overrides.closed.includes(section) || overrides.own.some((line) => line.after === headingId(section)))
    return overrides;
  return {
    ...overrides,
    removed: overrides.removed.filter((id) => id !== headingId(section) && id !== gapId(section)),
  };
}

export function addItem(draft: BriefDraft, itemId: string): BriefDraft {
  const item = gather(draft).items.find(({ id }) => id === itemId);
  if (!item) throw new BatonError('item_not_found', 'The draft no longer has that item.', 'Reload it.');
  const overrides = reopened(overridesOf(draft), item.section);
  const removed = overrides.removed.filter((id) => id !== itemId);
  return compose(draft, { ...overrides, removed, pinned: [...new Set([...overrides.pinned, itemId])] });
}

export function addMessage(draft: BriefDraft, message: Message): BriefDraft {
  const vault = createVault(draft.secrets);
  const item = messageFact(message, vault);
  const added = [...draft.added.filter(({ id }) => id !== item.id), item];
  return addItem({ ...draft, added, secrets: vault.secrets() }, item.id);
}

/** A note may quote a session, as an answer from Ask does, so it is masked and made safe like any other text. */
export function addNote(draft: BriefDraft, note: string): BriefDraft {
  const vault = createVault(draft.secrets);
  const text = vault.conceal(note);
  const item = noteFact(text);
  const added = [...draft.added.filter(({ id }) => id !== item.id), item];
  return addItem({ ...draft, added, secrets: vault.secrets() }, item.id);
}

export function setMasked(draft: BriefDraft, secretId: string, masked: boolean): BriefDraft {
  const index = Number(secretId) - 1;
  const secret = draft.secrets[index];
  if (!secret) throw new BatonError('secret_not_found', 'The draft no longer has that secret.', 'Reload it.');
  const overrides = overridesOf(draft);
  const others = overrides.unmasked.filter((id) => id !== secret.id);
  const [from, to] = masked ? [secret.value, maskOf(index)] : [maskOf(index), secret.value];
  const own = replaceInOwnLines(overrides.own, from, to);
  return compose(draft, { ...overrides, own, unmasked: masked ? others : [...others, secret.id] });
}

/** A private key spans lines, so the lines that follow the same item are searched as one text. */
function replaceInOwnLines(lines: OwnLine[], from: string, to: string): OwnLine[] {
  const runs: OwnLine[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last && last.section === line.section && last.after === line.after && last.typed === line.typed) {
      last.text += `\n${line.text}`;
    } else runs.push({ ...line });
  }
  return runs.flatMap((run) =>
    run.text
      .split(from)
      .join(to)
      .split('\n')
      .map((text) => ({ ...run, text })),
  );
}

/** With no items, the draft is the offline one again. */
export function mergeWritten(draft: BriefDraft, items: WrittenItem[]): BriefDraft {
  const overrides = overridesOf(draft);
  const vault = createVault(draft.secrets);
  const written = checkWritten(items, draft, overrides, vault);
  if (items.length > 0 && written.length === 0) {
    throw new BatonError('empty_reply', 'Nothing in the reply could be traced to the session.');
  }
  return compose({ ...draft, written, secrets: vault.secrets() }, overrides);
}

/** An old version may have been stored without its facts, which are most of a draft's size. */
export const restoreDraft = ({ facts, secrets, context }: BriefDraft, old: BriefDraft): BriefDraft => ({
  ...old,
  facts,
  secrets,
  context,
});

/** What a session that was given this brief inherits. */
export function sentBrief(draft: BriefDraft): SentBrief {
  const { removed, closed } = draft.overrides;
  return {
    facts: currentFacts(draft).filter((fact) => !removed.includes(fact.id) && !closed.includes(sectionOf(fact))),
    lines: new Map(draft.lines.flatMap((line) => (line.kind === 'written' ? [[line.text, line.ids]] : []))),
    secrets: draft.secrets,
  };
}

/** The brief's heading, with its secrets masked. */
export function briefTitle(draft: BriefDraft): string {
  const { conceal } = createVault(draft.secrets);
  return fillSlots(titleOf({ ...draft, goal: conceal(draft.goal) }));
}

/** Some sections of a brief alone, for an agent that is in the middle of the work. Undefined if they are empty. */
export function excerptOf(
  evidence: Evidence,
  context: BriefContext,
  budget: number,
  sections: Section[],
): string | undefined {
  const closed = SECTION_ORDER.filter((section) => !sections.includes(section));
  return (
    createDraft(
      { evidence, context, goal: '', budget },
      { ...NO_OVERRIDES, closed, removed: [taskId('')] },
    ).text.trim() || undefined
  );
}

/** The offline brief at another size, for a model to read. Every secret is masked, and what the user deleted stays out. */
export function recordOf(draft: BriefDraft, budget: number): string {
  const { removed, closed, rewritten = [] } = overridesOf(draft);
  const deleted = removed.filter((id) => !rewritten.includes(id) && !id.startsWith('task:'));
  const context = { ...draft.context, archiveFolder: undefined, attachesPaths: false, instructions: [] };
  const overrides = { ...NO_OVERRIDES, closed, removed: [...deleted, 'handoff-line', 'preamble', 'commands'] };
  return compose({ ...draft, budget, context, written: [] }, overrides).text;
}
