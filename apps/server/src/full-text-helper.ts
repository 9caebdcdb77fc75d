import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Config } from './config.ts';

export type HelperSetup = Pick<Config, 'dataFolder' | 'distFolder'>;

/** Starts the thread that makes sessions searchable while others are still being read. Returns what stops it. */
export function startFullTextHelper({ dataFolder, distFolder }: HelperSetup): () => Promise<void> {
  const workerData: HelperSetup = { dataFolder, distFolder };
  const worker = new Worker(join(distFolder, 'full-text-worker.js'), { workerData });
  // Its caller does whatever it leaves undone, and so meets and reports the same failure.
  const exited = once(worker, 'exit').catch(() => {});
  return async () => {
    worker.postMessage('stop');
    await exited;
  };
}
