import type { JobRow } from '@baton/store';
import type { Baton } from './baton.ts';
import { noticeKilled } from './handoffs/handoff-status.ts';
import { isTaken, type JobWork, runJob } from './handoffs/jobs.ts';
import { settleJob } from './handoffs/lifecycle/settle.ts';
import { reportWork } from './handoffs/reports/report-back.ts';
import type { EventHub } from './http/events.ts';
import { every, stopAll } from './system/timers.ts';
import { polish } from './writers/polish-report.ts';
import { queueTitles, restoreTitles, titleJob } from './writers/titles.ts';
import { writeDraftJob } from './writers/write-draft.ts';

const POLL_MS = 300;
const KILLED_POLL_MS = 1000;
const TITLES_POLL_MS = 5000;
/** Nobody is waiting for a title, so a model that failed is left alone for a while. */
const TITLES_PAUSE_MS = 10 * 60_000;

const KINDS: Record<JobRow['kind'], { work: JobWork; atOnce: number }> = {
  write: { work: writeDraftJob, atOnce: 4 },
  settle: { work: settleJob, atOnce: 4 },
  report: { work: reportWork(polish), atOnce: 4 },
  title: { work: titleJob, atOnce: 1 },
};

/** Runs the jobs that no live process has. Returns the function that stops, which waits for no model. */
export function startBackgroundJobs(baton: Baton, events: EventHub, onError: (error: unknown) => void): () => void {
  if (baton.index.readOnly) return () => {};
  const stopping = new AbortController();
  const running = new Set<JobRow>();
  let titlesPausedUntil = 0;

  function mayStart(job: JobRow): boolean {
    const alike = [...running].filter(({ kind }) => kind === job.kind);
    const reservedUntil = job.runnerPid === process.pid ? 0 : job.reservedUntil;
    const notBefore = Math.max(reservedUntil, job.kind === 'title' ? titlesPausedUntil : 0);
    if (alike.length >= KINDS[job.kind].atOnce || alike.some(({ id }) => id === job.id)) return false;
    return Date.now() >= notBefore && !isTaken(job);
  }

  function startJobs(): void {
    for (const job of baton.store.jobs.all()) {
      if (!mayStart(job)) continue;
      running.add(job);
      runJob(baton, job, KINDS[job.kind].work, { signal: stopping.signal })
        .catch((error) => {
          if (job.kind === 'title') titlesPausedUntil = Date.now() + TITLES_PAUSE_MS;
          onError(error);
        })
        .finally(() => running.delete(job));
    }
  }

  function tendTitles(): void {
    if (restoreTitles(baton)) events.notify({ kind: 'sessions' });
    queueTitles(baton);
  }

  return stopAll([
    every(POLL_MS, startJobs, onError),
    every(KILLED_POLL_MS, () => noticeKilled(baton), onError),
    every(TITLES_POLL_MS, tendTitles, onError),
    () => stopping.abort(),
  ]);
}
