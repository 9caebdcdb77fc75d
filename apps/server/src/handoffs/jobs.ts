import type { JobKey, JobRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { isMachineFault } from '../system/explain.ts';
import { isAlive } from '../system/processes.ts';
import { every, stopAll } from '../system/timers.ts';

/** How long a process has to start a job of its own, with its own keys, before another may take it. */
const RESERVED_MS = 3000;
/** How soon a runner notices that another process has cancelled its job. */
const WATCH_MS = 200;
const RETRY_MS = 10_000;
const HEARTBEAT_MS = 20_000;
/** A runner that has been silent for this long is frozen, or its process id is now someone else's. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

export interface JobContext {
  signal: AbortSignal;
  onProgress(text: string): void;
}

/**
 * Does the slow part of a job, and returns the function that saves the result. That runs in the transaction that
 * removes the job, so a result is saved once however often the work is cut short.
 */
export type JobWork = (baton: Baton, job: JobRow, context: JobContext) => Promise<() => void>;

/** It replaces any job with that key, whose runner then stops. */
export function enqueue({ store }: Baton, key: JobKey, detail: object): JobRow {
  return store.atomically(() => {
    store.jobs.remove(key);
    return store.jobs.add({ ...key, detail, runnerPid: process.pid, reservedUntil: Date.now() + RESERVED_MS });
  });
}

export const isTaken = ({ runnerPid, seenAt }: JobRow): boolean =>
  runnerPid !== null && seenAt !== null && Date.now() - seenAt < SILENCE_MS && isAlive(runnerPid, seenAt);

function claim({ store }: Baton, { id, ...key }: JobRow): boolean {
  return store.atomically(() => {
    const job = store.jobs.get(key);
    if (job?.id !== id || isTaken(job)) return false;
    store.jobs.update(id, { runnerPid: process.pid, seenAt: Date.now() });
    return true;
  });
}

/**
 * Runs a job, unless another live process has it. Aborting leaves it for the next runner. If the work throws, the
 * job is removed, so that it does not fail again at every start; but it outlasts a full disk or a locked database.
 */
export async function runJob(baton: Baton, job: JobRow, work: JobWork, context: Partial<JobContext>): Promise<void> {
  if (!claim(baton, job)) return;
  const { store } = baton;
  const isMine = (): boolean => {
    const current = store.jobs.get(job);
    return current?.id === job.id && current.runnerPid === process.pid;
  };
  const report = (progress?: string): void => {
    try {
      store.jobs.update(job.id, { progress, seenAt: Date.now() });
    } catch {
      // A busy or full disk must not end the work. It shows when the result is saved.
    }
  };
  const onProgress = (text: string): void => {
    report(text);
    context.onProgress?.(text);
  };
  const finish = (save?: () => void): void =>
    store.atomically(() => {
      if (!isMine()) return;
      store.jobs.remove(job);
      save?.();
    });

  const lost = new AbortController();
  const signal = AbortSignal.any([lost.signal, ...(context.signal ? [context.signal] : [])]);
  // A database that cannot be read just now is asked again at the next tick.
  const ignore = (): void => {};
  const stopTimers = stopAll([
    every(WATCH_MS, () => isMine() || lost.abort(), ignore),
    every(HEARTBEAT_MS, report, ignore),
  ]);
  // Whoever aborts may close the database next, without waiting for the work to notice.
  signal.addEventListener('abort', stopTimers);
  try {
    const save = await work(baton, job, { signal, onProgress });
    if (!signal.aborted) finish(save);
  } catch (error) {
    if (signal.aborted) return;
    if (isMachineFault(error)) store.jobs.update(job.id, { runnerPid: null, reservedUntil: Date.now() + RETRY_MS });
    else finish();
    throw error;
  } finally {
    stopTimers();
  }
}
