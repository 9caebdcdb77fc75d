import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { checkpoint, createIndexer, openIndex } from '@baton/store';
import type { HelperSetup } from './full-text-helper.ts';

/** Lets sessions gather, since FTS5 is faster with large batches. */
const REST_MS = 1000;

const { dataFolder, distFolder }: HelperSetup = workerData;
const index = openIndex(dataFolder, join(distFolder, 'migrations'));
const indexer = createIndexer(index, {
  readers: [],
  extraFolders: () => [],
  findSecrets: () => [],
  findFiles: () => [],
});

// This ends only the thread, and always between two transactions.
parentPort?.once('message', () => {
  index.close();
  process.exit();
});

for (;;) {
  await indexer.catchUpFullText();
  checkpoint(index);
  await sleep(REST_MS);
}
