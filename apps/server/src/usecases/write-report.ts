import { createDraft, type Ending } from '@baton/brief';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { contextFor } from './brief-context.ts';
import { evidenceOf, factsOf } from './evidence.ts';
import { childOf } from './lineage.ts';

/** About 8,000 characters. Claude Code gives its model no more than 10,000 of a hook's output. */
const REPORT_BUDGET_TOKENS = 2000;

async function freshChild(baton: Baton, handoff: HandoffRow): Promise<IndexedSession | undefined> {
  const known = childOf(baton, handoff);
  if (known) return baton.indexer.catchUpSession(known);
  await baton.indexer.catchUp({ fullText: false });
  return childOf(baton, handoff);
}

async function briefOfWork(baton: Baton, handoff: HandoffRow, child: IndexedSession, ending: Ending): Promise<string> {
  const evidence = evidenceOf(baton, child);
  const context = await contextFor(baton, child, evidence.facts, { ...handoff, at: null });
  const draft = createDraft({
    evidence,
    context: { ...context, ending, archiveFolder: undefined, instructions: undefined, ruleFile: undefined },
    goal: '',
    budget: REPORT_BUDGET_TOKENS,
  });
  return draft.text;
}

const withoutWork = ({ id, title }: HandoffRow, ending: Ending): string =>
  `# Report: ${title}\nReport: ${id} · ${ending}\nThe session that you handed work to has saved no conversation.`;

/** A brief of what a child did, for its parent. */
export async function writeReport(baton: Baton, handoff: HandoffRow, ending: Ending): Promise<string> {
  const child = await freshChild(baton, handoff);
  const hasWorked = child && factsOf(baton, child).hasConversation;
  const text = hasWorked ? await briefOfWork(baton, handoff, child, ending) : withoutWork(handoff, ending);
  return [text.trimEnd(), handoff.error].filter(Boolean).join('\n\n');
}
