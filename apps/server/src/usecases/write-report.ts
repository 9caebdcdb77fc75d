import { type BriefDraft, createDraft, type Ending } from '@baton/brief';
import type { Writer } from '@baton/contract';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { contextFor } from './brief-context.ts';
import { evidenceOf, factsOf } from './evidence.ts';
import { childOf } from './lineage.ts';
import { readSettings } from './settings.ts';

/** About 8,000 characters. Claude Code gives its model no more than 10,000 of a hook's output. */
const REPORT_BUDGET_TOKENS = 2000;

export interface Writing {
  /** By default, the one in Settings. */
  writer?: Writer;
  signal?: AbortSignal;
  onProgress?(text: string): void;
}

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
  const evidence = evidenceOf(baton, child);
  const context = await contextFor(baton, child, evidence.facts, { ...handoff, at: null });
  return createDraft({
    evidence,
    context: { ...context, ending, archiveFolder: undefined, instructions: undefined, ruleFile: undefined },
    goal: '',
    budget: REPORT_BUDGET_TOKENS,
  });
}

const withoutWork = ({ id, title }: HandoffRow, ending: Ending): string =>
  `# Report: ${title}\nReport: ${id} · ${ending}\nThe session that you handed work to has saved no conversation.`;

async function improved(baton: Baton, session: IndexedSession, brief: BriefDraft, writing: Writing): Promise<string> {
  const { writer = readSettings(baton.store).writer, ...watching } = writing;
  if (writer === 'rules') return brief.text;
  const { writeBrief } = await import('./models/writers.ts');
  return (await writeBrief(baton, { session, brief, writer }, watching)).brief.text;
}

/** A brief of what a child did, for its parent. */
export async function writeReport(
  baton: Baton,
  handoff: HandoffRow,
  ending: Ending,
  writing: Writing,
): Promise<string> {
  const child = await freshChild(baton, handoff);
  const text =
    child && factsOf(baton, child).hasConversation
      ? await improved(baton, child, await briefOfWork(baton, handoff, child, ending), writing)
      : withoutWork(handoff, ending);
  return [text.trimEnd(), handoff.error].filter(Boolean).join('\n\n');
}
