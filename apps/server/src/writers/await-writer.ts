import { setTimeout as sleep } from 'node:timers/promises';
import type { HandoffRow, JobRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { cancelWriter, writerJob } from '../handoffs/drafts/wanted-writer.ts';
import { findHandoff } from '../handoffs/handoff-status.ts';
import { isTaken, runJob } from '../handoffs/jobs.ts';

const POLL_MS = 200;

/**
 * Runs a draft's writer here, or waits for the process that has it, and resolves once the draft is final.
 * Aborting cancels the writer and keeps the draft as it is.
 */
export async function awaitWriter(
  baton: Baton,
  handoffId: string,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?(text: string): void } = {},
): Promise<HandoffRow> {
  const pending = (): JobRow | undefined => (signal?.aborted ? undefined : baton.store.jobs.get(writerJob(handoffId)));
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
