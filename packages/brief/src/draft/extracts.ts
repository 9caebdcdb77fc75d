import type { SentBrief } from '../facts/chain/inherit.ts';
import { sectionOf } from '../facts/fact.ts';
import type { Evidence } from '../facts/facts.ts';
import { taskId, titleOf } from '../phrase/frame.ts';
import { createVault, fillSlots } from '../secrets/vault.ts';
import { SECTION_ORDER, type Section } from '../sections.ts';
import { compose, currentFacts } from './compose.ts';
import { createDraft, NO_OVERRIDES } from './draft.ts';
import { overridesOf } from './edits.ts';
import type { BriefContext, BriefDraft } from './model.ts';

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
