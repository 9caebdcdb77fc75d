import { setTimeout as sleep } from 'node:timers/promises';

/** Fitting a brief or a transcript blocks the thread, so a cancellation is heard only after a pause. */
export async function stopIfCancelled(signal: AbortSignal | undefined): Promise<void> {
  await sleep(1);
  signal?.throwIfAborted();
}
