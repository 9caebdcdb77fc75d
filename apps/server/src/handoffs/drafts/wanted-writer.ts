import type { Draft, WantedWriter } from '@baton/contract';
import { getSession, type HandoffRow, type JobKey } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { readSettings } from '../../machine/settings.ts';
import { chooseWritingModel } from '../../models/choose-model.ts';
import { sourceKey } from '../../sessions/lineage.ts';
import { NOT_LAUNCHED } from '../handoff-status.ts';
import { enqueue, isTaken } from '../jobs.ts';
import { asCaller } from '../launch/launch-environment.ts';
import { autoPlan, consentQuestion, type Subject, type WriterPlan } from './auto-writer.ts';

export type WriteDetail = WriterPlan & { isAuto?: true };

export const writerJob = (handoffId: string): JobKey => ({ kind: 'write', subject: handoffId });

export function cancelWriter(baton: Baton, handoffId: string): void {
  baton.store.jobs.remove(writerJob(handoffId));
}

function subjectOf({ index }: Baton, handoff: HandoffRow): Subject | undefined {
  const session = getSession(index, sourceKey(handoff));
  const { at, otherSources, target } = handoff;
  return session && { session, at: at ?? undefined, hasOthers: otherSources.length > 0, target: target.agent };
}

function detailFor(baton: Baton, handoff: HandoffRow, writer: WantedWriter): WriteDetail | undefined {
  if (writer === 'rules') return undefined;
  if (writer !== 'auto') return { writer, model: chooseWritingModel(baton) };
  const subject = subjectOf(baton, handoff);
  const plan = subject && autoPlan(asCaller(baton, handoff), subject);
  return plan && { ...plan, isAuto: true };
}

/** Notes that a writer is wanted for a draft, and starts nothing. Naming one answers the review's question. */
export function requestWriter(baton: Baton, handoff: HandoffRow, writer?: WantedWriter): HandoffRow {
  const { store } = baton;
  const detail = detailFor(baton, handoff, writer ?? readSettings(store).writer);
  if (detail) enqueue(baton, writerJob(handoff.id), detail);
  else cancelWriter(baton, handoff.id);
  const questions: HandoffRow['questions'] = handoff.questions?.filter((question) => question !== 'writer') ?? [];
  // What the last attempt said would be taken for the outcome of this one.
  const change = { writerNote: null, writerFellBack: false };
  return (
    store.handoffs.update(handoff.id, { ...change, questions: writer ? questions : [...questions, 'writer'] }) ??
    handoff
  );
}

/** The writer that was asked for and has not finished. */
export function pendingWriter({ store }: Baton, handoffId: string): WantedWriter | undefined {
  const detail = store.jobs.get(writerJob(handoffId))?.detail as WriteDetail | undefined;
  return detail?.isAuto ? 'auto' : detail?.writer;
}

export function writingOf({ store }: Baton, handoff: HandoffRow): Draft['writing'] {
  const job = NOT_LAUNCHED.includes(handoff.status) ? store.jobs.get(writerJob(handoff.id)) : undefined;
  if (!job) return null;
  return { writer: (job.detail as WriteDetail).writer, progress: (isTaken(job) && job.progress) || 'Starting' };
}

/** The question that a review puts until the user has said Always or Never. The demo's sessions are in no agent. */
export function writerOffer(baton: Baton, handoff: HandoffRow): string | null {
  const isUndecided = handoff.questions?.includes('writer') && readSettings(baton.store).offersModel;
  if (!isUndecided || handoff.writer !== 'rules' || writingOf(baton, handoff) || baton.config.demo) return null;
  const subject = subjectOf(baton, handoff);
  const plan = subject && autoPlan(asCaller(baton, handoff), subject);
  return plan ? consentQuestion(baton, subject, plan) : null;
}
