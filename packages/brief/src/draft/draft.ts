import type { Fact } from '../facts/fact.ts';
import { type Evidence, factsOf } from '../facts/facts.ts';
import { joinSessions } from '../facts/sessions.ts';
import { taskId } from '../phrase/frame.ts';
import { receivedCheckout } from '../portable/received.ts';
import { createVault, type Secret, type Vault } from '../secrets/vault.ts';
import { compose } from './compose.ts';
import { overridesOf } from './edits.ts';
import type { BriefContext, BriefDraft, Overrides } from './model.ts';

export const NO_OVERRIDES: Overrides = { removed: [], rewritten: [], closed: [], own: [], pinned: [], unmasked: [] };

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

/** An old version may have been stored without its facts, which are most of a draft's size. */
export const restoreDraft = ({ facts, secrets, context }: BriefDraft, old: BriefDraft): BriefDraft => ({
  ...old,
  facts,
  secrets,
  context,
});
