import { BatonError } from '@baton/session';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Turns Ctrl-C into an abort while `work` runs. An agent that serves as a model would otherwise outlive Baton. */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interrupt = new AbortController();
  const cancelled = new BatonError('cancelled', 'Cancelled.');
  const abort = (): void => interrupt.abort(cancelled);
  // Once only, so that a second Ctrl-C ends the process whatever the work does.
  for (const signal of SIGNALS) process.once(signal, abort);
  try {
    return await work(interrupt.signal);
  } catch (error) {
    throw interrupt.signal.aborted ? cancelled : error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, abort);
  }
}
