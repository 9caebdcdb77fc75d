import { createDraft, type Ending } from '@baton/brief';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { contextFor } from './brief-context.ts';
import { evidenceOf } from './evidence.ts';
import { childOf } from './lineage.ts';

/** About 8,000 characters. Claude Code gives its model no more than 10,000 of a hook's output. */
const REPORT_BUDGET_TOKENS = 2000;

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

/** A brief of what a child did, for its parent. */
export async function writeReport(baton: Baton, handoff: HandoffRow, ending: Ending): Promise<string> {
  await baton.indexer.catchUp({ fullText: false });
  const child = childOf(baton, handoff);
  const text = child?.messageCount
    ? await briefOfWork(baton, handoff, child, ending)
    : `# Report: ${handoff.title}\nReport: ${handoff.id} · ${ending}\nThe session that you handed work to has saved no conversation.`;
  return [text.trimEnd(), handoff.error].filter(Boolean).join('\n\n');
}
