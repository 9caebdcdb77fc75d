import { type BriefDraft, createDraft, type Ending } from '@baton/brief';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { childOf, sourceKey } from '../../sessions/lineage.ts';
import { contextFor } from '../drafts/brief-context.ts';
import { evidenceIn, subagentEvidence } from '../facts/evidence.ts';
import { ownWork } from '../facts/own-work.ts';
import type { JobContext } from '../jobs.ts';
import { asCaller } from '../launch/launch-environment.ts';
import { noteHeard, positionOf } from '../updates/heard.ts';
import { bareReport } from './bare-report.ts';

/** About 8,000 characters. Claude Code gives its model no more than 10,000 of a hook's output. */
const REPORT_BUDGET_TOKENS = 2000;

/** Has a writer improve on the rules' text. */
export type Polish = (
  baton: Baton,
  child: IndexedSession,
  brief: BriefDraft,
  context: Partial<JobContext>,
) => Promise<string>;

/** Without `polish` the rules write alone, as they must while the user's prompt waits. */
export type Writing = Partial<JobContext> & { polish?: Polish };

async function freshChild(baton: Baton, handoff: HandoffRow): Promise<IndexedSession | undefined> {
  const known = childOf(baton, handoff);
  if (known) return baton.indexer.catchUpSession(known);
  await baton.indexer.catchUp({ fullText: false });
  return childOf(baton, handoff);
}

async function briefOfWork(
  baton: Baton,
  handoff: HandoffRow,
  child: IndexedSession,
  ending: Ending,
): Promise<BriefDraft> {
  const evidence = {
    ...evidenceIn(baton, [child], ownWork(baton, child)),
    subagents: await subagentEvidence(baton, child),
  };
  const context = await contextFor(baton, child, evidence.scan, { ...handoff, at: null });
  return createDraft({
    evidence,
    context: {
      ...context,
      ending: ending === 'interrupted' && !handoff.cutShort ? 'ended' : ending,
      // A fork has its parent's title.
      isUnnamed: handoff.kind === 'fork',
      archiveFolder: undefined,
      instructions: undefined,
      ruleFile: undefined,
      inWorktree: undefined,
    },
    goal: '',
    budget: REPORT_BUDGET_TOKENS,
  });
}

async function improved(baton: Baton, child: IndexedSession, brief: BriefDraft, writing: Writing): Promise<string> {
  const { polish, ...context } = writing;
  return polish ? polish(baton, child, brief, context) : brief.text;
}

/** A brief of what a child did, for its parent. */
export async function writeReport(
  baton: Baton,
  handoff: HandoffRow,
  ending: Ending,
  writing: Writing,
): Promise<string> {
  const child = await freshChild(baton, handoff);
  const covered = child && positionOf(baton, child);
  const text =
    child && !child.empty
      ? await improved(asCaller(baton, handoff), child, await briefOfWork(baton, handoff, child, ending), writing)
      : bareReport(handoff, ending, 'The session that you handed work to has saved no conversation.');
  if (covered) noteHeard(baton, sourceKey(handoff), child, covered);
  return [text.trimEnd(), handoff.error].filter(Boolean).join('\n\n');
}
