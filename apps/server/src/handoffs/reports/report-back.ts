import { BatonError, messageOf } from '@baton/session';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { hasStartedChild, parentOf } from '../../sessions/lineage.ts';
import { safeText } from '../../sessions/safe-text.ts';
import { isMachineFault } from '../../system/explain.ts';
import { findHandoff, NOT_LAUNCHED } from '../handoff-status.ts';
import { type JobWork, runJob } from '../jobs.ts';
import { HANDOFF_VARIABLE } from '../launch/launch-environment.ts';
import { settleLaunches } from '../lifecycle/settle.ts';
import { type Ending, isEnding } from '../lifecycle/table.ts';
import { reportJob, transition } from '../lifecycle/transition.ts';
import { bareReport } from './bare-report.ts';
import { neverDelivered } from './message-child.ts';
import type { Polish, Writing } from './write-report.ts';

const endingOf = ({ status }: HandoffRow): Ending | undefined => (isEnding(status) ? status : undefined);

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
  if (hasStartedChild(baton, handoff)) return handoff;
  throw new BatonError('no_child', `${id} has not been launched.`, `Start it with \`baton launch ${id}\`.`);
}

/** Stores a report in place of any that is still undelivered. The parent never gets the same text twice. */
function saveReport({ store }: Baton, handoff: HandoffRow, text: string): void {
  store.atomically(() => {
    // A report that was overtaken by a later ending would pass for that ending's.
    if (store.handoffs.get(handoff.id)?.endedAt !== handoff.endedAt) return;
    const earlier = store.reports.of(handoff.id).filter((report) => report.kind === 'report');
    if (earlier.some((report) => report.text === text)) return;
    for (const { id, deliveredAt, heldBy } of earlier)
      if (deliveredAt === null && heldBy === null) store.reports.remove(id);
    store.reports.add({ handoffId: handoff.id, kind: 'report', ending: endingOf(handoff) ?? null, text });
  });
}

async function textOf(baton: Baton, handoff: HandoffRow, writing: Writing): Promise<string> {
  // The tokenizer takes a moment to load, and a hook usually has nothing to write.
  const { writeReport } = await import('./write-report.ts');
  const report = await writeReport(baton, handoff, endingOf(handoff) ?? 'running', writing);
  return [report, ...neverDelivered(baton.store, handoff.id)].join('\n\n');
}

/** The job that the lifecycle adds when a child that is to report back has ended. */
export const reportWork =
  (polish?: Polish): JobWork =>
  async (baton, { subject: id }, context) => {
    const handoff = baton.store.handoffs.get(id);
    if (!handoff) return () => {};
    const text = await textOf(baton, handoff, { ...context, polish }).catch((error: unknown) => {
      if (context.signal.aborted || isMachineFault(error)) throw error;
      // It would fail again. The parent is told instead.
      return bareReport(handoff, handoff.status, `Baton could not write this report: ${safeText(messageOf(error))}`);
    });
    return () => saveReport(baton, handoff, text);
  };

/** Writes here the reports that are due, but for those that a living process is writing. */
export async function finishReports(
  baton: Baton,
  { of: wanted, polish, ...context }: Writing & { of(handoff: HandoffRow): boolean },
): Promise<void> {
  if (baton.index.readOnly) return;
  await settleLaunches(baton);
  for (const { id } of baton.store.reports.awaited().filter(wanted)) {
    const job = baton.store.jobs.get(reportJob(id));
    if (job) await runJob(baton, job, reportWork(polish), context);
    context.signal?.throwIfAborted();
  }
}

/** Marks a child's work as finished, which makes its report due. */
export async function completeHandoff(baton: Baton, id: string): Promise<HandoffRow> {
  const handoff = await requireChild(baton, id);
  return transition(baton, id, 'complete', { target: { ...handoff.target, reportBack: true } }) ?? handoff;
}

/** Reports a child's work as it stands, whether or not it was asked to report and whether or not it has ended. */
export async function reportNow(baton: Baton, id: string, polish: Polish): Promise<HandoffRow> {
  const handoff = await requireChild(baton, id);
  saveReport(baton, handoff, await textOf(baton, handoff, { polish }));
  return findHandoff(baton, id);
}

export function messageParent({ store }: Baton, handoff: HandoffRow, message: string): void {
  const text = `Message from the session that you handed work to (${handoff.id}):\n${safeText(message)}`;
  store.reports.add({ handoffId: handoff.id, kind: 'message', ending: null, text });
}
