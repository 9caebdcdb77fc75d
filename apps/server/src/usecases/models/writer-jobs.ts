import { setTimeout as sleep } from 'node:timers/promises';
import type { Draft, Writer } from '@baton/contract';
import type { HandoffRow, JobKey, JobRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { findHandoff, NOT_LAUNCHED } from '../launch/handoff-status.ts';
import { readSettings } from '../machine/settings.ts';
import { chooseWritingModel, type ModelChoice } from './choose-model.ts';
import { enqueue, isTaken, runJob } from './jobs.ts';

const POLL_MS = 200;

/** How a note begins when the writer that was asked for is not the one that wrote. */
export const FALLBACK = 'Fell back to';

export interface WriteDetail {
  writer: Exclude<Writer, 'rules'>;
  /** As the caller had it: the process that runs the job may have another environment. */
  model?: ModelChoice;
}

const jobOf = (handoffId: string): JobKey => ({ kind: 'write', subject: handoffId });

export function cancelWriter(baton: Baton, handoffId: string): void {
  baton.store.jobs.remove(jobOf(handoffId));
  baton.dashboard?.notify({ kind: 'handoffs' });
}

/** Notes that a writer is wanted for a draft, and starts nothing. */
export function requestWriter(baton: Baton, handoffId: string, writer = readSettings(baton.store).writer): void {
  if (writer === 'rules') baton.store.jobs.remove(jobOf(handoffId));
  else enqueue(baton, jobOf(handoffId), { writer, model: chooseWritingModel(baton) } satisfies WriteDetail);
  baton.dashboard?.notify({ kind: 'handoffs' });
}

export function writingOf({ store }: Baton, handoff: HandoffRow): Draft['writing'] {
  const job = NOT_LAUNCHED.includes(handoff.status) ? store.jobs.get(jobOf(handoff.id)) : undefined;
  if (!job) return null;
  return { writer: (job.detail as WriteDetail).writer, progress: (isTaken(job) && job.progress) || 'Starting' };
}

export const fallbackWarning = ({ writerNote }: Pick<HandoffRow, 'writerNote'>): string | undefined =>
  writerNote?.startsWith(FALLBACK) ? writerNote : undefined;

/**
 * Runs a draft's writer here, or waits for the process that has it, and resolves once the draft is final.
 * Aborting cancels the writer and keeps the draft as it is.
 */
export async function awaitWriter(
  baton: Baton,
  handoffId: string,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(text: string): void } = {},
): Promise<HandoffRow> {
  const pending = (): JobRow | undefined => (signal?.aborted ? undefined : baton.store.jobs.get(jobOf(handoffId)));
  let shown: string | null = null;
  for (let job = pending(); job; job = pending()) {
    if (isTaken(job)) {
      if (job.progress && job.progress !== shown) onProgress?.(job.progress);
      shown = job.progress;
      await sleep(POLL_MS);
    } else {
      const { writeDraftJob } = await import('./write-draft.ts');
      await runJob(baton, job, writeDraftJob, { signal, onProgress });
    }
  }
  if (signal?.aborted) cancelWriter(baton, handoffId);
  return findHandoff(baton, handoffId);
}
