import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { createAgents } from '@baton/agents';
import { filesTouchedBy } from '@baton/brief/files';
import { secretsIn } from '@baton/brief/secrets';
import { messageOf } from '@baton/session';
import { createIndexer, foreignChanges, openIndex } from '@baton/store';
import type { WorkerNews, WorkerOrder, WorkerSetup } from './background-indexer.ts';
import { readConfig } from './config.ts';
import { startFullTextHelper } from './full-text-helper.ts';
import { scanNow } from './handoffs/facts/scan.ts';
import { hostOf } from './host.ts';
import { textSource } from './machine/text-source.ts';
import { explain } from './system/explain.ts';
import { every, onChangeOf } from './system/timers.ts';

const INDEX_POLL_MS = 3000;

const setup: WorkerSetup = workerData;
const tell = (news: WorkerNews): void => parentPort?.postMessage(news);

let { extraFolders } = setup;
let isStopping = false;
let rebuilding: AbortController | undefined;

function onError(error: unknown): void {
  if (!isStopping) tell({ kind: 'error', message: messageOf(explain(error, setup.dataFolder) ?? error) });
}

const config = readConfig(setup.distFolder);
const index = openIndex(setup.dataFolder, join(setup.distFolder, 'migrations'));
const indexer = createIndexer(index, {
  readers: [...createAgents(hostOf(config)), textSource(setup.dataFolder)].map((agent) => agent.reader),
  extraFolders: () => extraFolders,
  findSecrets: secretsIn,
  findFiles: filesTouchedBy,
  onChange: (refs) => tell({ kind: 'change', refs }),
  onProgress: (progress) => tell({ kind: 'progress', progress }),
  startHelper: () => startFullTextHelper(setup),
});
const following = indexer.follow(onError);

// Only on this connection does SQLite tell what commands and hooks indexed apart from what this thread did.
const lookForOthers = onChangeOf(
  () => foreignChanges(index),
  () => tell({ kind: 'change' }),
);
const stopLooking = every(INDEX_POLL_MS, lookForOthers, onError);

async function obey(order: WorkerOrder): Promise<void> {
  switch (order.kind) {
    case 'scan':
      try {
        return order.reply.postMessage(scanNow({ config, index }, order.request));
      } finally {
        order.reply.close();
      }
    case 'folders':
      extraFolders = order.extraFolders;
      return following.rescan();
    case 'rebuild':
      rebuilding?.abort();
      rebuilding = new AbortController();
      return indexer.rebuild(rebuilding.signal);
    case 'cancel-rebuild':
      return rebuilding?.abort();
    case 'stop':
      isStopping = true;
      stopLooking();
      await following.stop();
      index.close();
      return parentPort?.close();
  }
}

parentPort?.on('message', (order: WorkerOrder) => obey(order).catch(onError));
