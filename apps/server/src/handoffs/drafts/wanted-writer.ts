import type { Draft, Writer } from '@baton/contract';
import type { HandoffRow, JobKey } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { readSettings } from '../../machine/settings.ts';
import { chooseWritingModel, type ModelChoice } from '../../models/choose-model.ts';
import { NOT_LAUNCHED } from '../handoff-status.ts';
import { enqueue, isTaken } from '../jobs.ts';

export interface WriteDetail {
  writer: Exclude<Writer, 'rules'>;
  /** As the caller had it: the process that runs the job may have another environment. */
  model?: ModelChoice;
}

export const writerJob = (handoffId: string): JobKey => ({ kind: 'write', subject: handoffId });

export function cancelWriter(baton: Baton, handoffId: string): void {
  baton.store.jobs.remove(writerJob(handoffId));
}

/** Notes that a writer is wanted for a draft, and starts nothing. */
export function requestWriter(baton: Baton, handoffId: string, writer = readSettings(baton.store).writer): void {
  // What the last attempt said would be taken for the outcome of this one.
  baton.store.handoffs.update(handoffId, { writerNote: null });
  if (writer === 'rules') baton.store.jobs.remove(writerJob(handoffId));
  else enqueue(baton, writerJob(handoffId), { writer, model: chooseWritingModel(baton) } satisfies WriteDetail);
}

export function writingOf({ store }: Baton, handoff: HandoffRow): Draft['writing'] {
  const job = NOT_LAUNCHED.includes(handoff.status) ? store.jobs.get(writerJob(handoff.id)) : undefined;
  if (!job) return null;
  return { writer: (job.detail as WriteDetail).writer, progress: (isTaken(job) && job.progress) || 'Starting' };
}
