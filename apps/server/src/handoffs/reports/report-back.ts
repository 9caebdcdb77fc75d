import { BatonError, messageOf } from '@baton/session';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { childOf, parentOf } from '../../sessions/lineage.ts';
import { safeText } from '../../sessions/safe-text.ts';
import { explain } from '../../system/explain.ts';
import { isAlive } from '../../system/processes.ts';
import { type Ending, findHandoff, NOT_LAUNCHED } from '../handoff-status.ts';
import { HANDOFF_VARIABLE } from '../launch/launch-environment.ts';
import { bareReport } from './bare-report.ts';
import type { Writing } from './write-report.ts';

const endingOf = ({ status }: HandoffRow): Ending | undefined =>
  status === 'completed' || status === 'failed' || status === 'interrupted' ? status : undefined;

/** The handoff that started the calling session. */
export function ownHandoff(baton: Baton, session: IndexedSession | undefined): HandoffRow {
  const id = (session && parentOf(baton, session)?.handoff?.id) ?? baton.config.env[HANDOFF_VARIABLE];
  const handoff = id ? baton.store.handoffs.get(id) : undefined;
  if (handoff && handoff.kind !== 'resume') return findHandoff(baton, handoff.id);
  throw new BatonError(
    'no_parent',
    'No handoff started this session, so it has no parent.',
    'Run `baton handoffs` and name one.',
  );
}

/** A draft has a child too, once it has been pasted into a session. */
async function requireChild(baton: Baton, id: string): Promise<HandoffRow> {
  const handoff = findHandoff(baton, id);
  if (handoff.kind === 'resume') {
    throw new BatonError('no_child', `${id} only reopened a session, so there is no child to report.`);
  }
  if (!NOT_LAUNCHED.includes(handoff.status)) return handoff;
  await baton.indexer.catchUp({ fullText: false });
  if (childOf(baton, handoff)) return handoff;
  throw new BatonError('no_child', `${id} has not been launched.`, `Start it with \`baton launch ${id}\`.`);
}

/** Stores a report in place of any that is still undelivered. The parent never gets the same text twice. */
function saveReport({ store }: Baton, handoff: HandoffRow, text: string): void {
  store.atomically(() => {
    // A report that was overtaken by a later ending would pass for that ending's.
    if (store.handoffs.get(handoff.id)?.endedAt !== handoff.endedAt) return;
    const earlier = store.reports.of(handoff.id).filter((report) => report.kind === 'report');
    if (earlier.some((report) => report.text === text)) return;
    for (const { id, deliveredAt } of earlier) if (deliveredAt === null) store.reports.remove(id);
    store.reports.add({ handoffId: handoff.id, kind: 'report', ending: endingOf(handoff) ?? null, text });
  });
}

async function report(baton: Baton, handoff: HandoffRow, writing: Writing): Promise<void> {
  // The tokenizer takes a moment to load, and a hook usually has nothing to write.
  const { writeReport } = await import('./write-report.ts');
  saveReport(baton, handoff, await writeReport(baton, handoff, endingOf(handoff) ?? 'running', writing));
}

/** Takes on a handoff's report, unless it has been written or a living process is writing it. */
function claimReport({ store }: Baton, id: string): HandoffRow | undefined {
  return store.atomically(() => {
    const handoff = store.reports.awaited().find((awaited) => awaited.id === id);
    if (!handoff || (handoff.reporterPid && isAlive(handoff.reporterPid, handoff.updatedAt))) return undefined;
    return store.handoffs.update(id, { reporterPid: process.pid });
  });
}

/**
 * Writes the reports of children that have ended. What is owed follows from the handoffs themselves, so whichever
 * process comes next makes up for one that was killed.
 */
export async function finishReports(
  baton: Baton,
  { of: wanted, ...writing }: Writing & { of?(handoff: HandoffRow): boolean },
): Promise<void> {
  if (baton.index.readOnly) return;
  for (const { id } of baton.store.reports.awaited().filter(wanted ?? Boolean)) {
    const handoff = endingOf(findHandoff(baton, id)) && claimReport(baton, id);
    if (!handoff) continue;
    try {
      await report(baton, handoff, writing);
    } catch (error) {
      if (writing.signal?.aborted || explain(error, baton.config.dataFolder)?.kind === 'unavailable') throw error;
      // It would fail again, and hold up every later report. The parent is told instead.
      const reason = `Baton could not write this report: ${safeText(messageOf(error))}`;
      saveReport(baton, handoff, bareReport(handoff, handoff.status, reason));
    } finally {
      baton.store.handoffs.update(id, { reporterPid: null });
    }
  }
}

/** Marks a child's work as finished, which makes its report due. */
export async function completeHandoff(baton: Baton, id: string): Promise<HandoffRow> {
  const handoff = await requireChild(baton, id);
  if (handoff.status === 'completed') return handoff;
  const target = { ...handoff.target, reportBack: true };
  const completed = baton.store.handoffs.update(id, { status: 'completed', target, error: null, endedAt: Date.now() });
  return completed ?? handoff;
}

/** Reports a child's work as it stands, whether or not it was asked to report and whether or not it has ended. */
export async function reportNow(baton: Baton, id: string): Promise<HandoffRow> {
  await report(baton, await requireChild(baton, id), {});
  return findHandoff(baton, id);
}

export function messageParent({ store }: Baton, handoff: HandoffRow, message: string): void {
  const text = `Message from the session that you handed work to (${handoff.id}):\n${safeText(message)}`;
  store.reports.add({ handoffId: handoff.id, kind: 'message', ending: null, text });
}
