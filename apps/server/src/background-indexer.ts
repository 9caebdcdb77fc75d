import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import type { Scan } from '@baton/brief/facts';
import type { IndexProgress } from '@baton/contract';
import { BatonError, messageOf } from '@baton/session';
import type { ScanRequest } from './baton.ts';
import type { Config } from './config.ts';

/** Every batch is committed whole, so a thread that is slow to stop can be ended without loss. */
const STOP_GRACE_MS = 2000;

export interface WorkerSetup {
  dataFolder: string;
  distFolder: string;
  extraFolders: string[];
}

export type WorkerOrder =
  | { kind: 'scan'; request: ScanRequest; reply: MessagePort }
  | { kind: 'folders'; extraFolders: string[] }
  | { kind: 'rebuild' | 'cancel-rebuild' | 'stop' };

export type WorkerNews =
  | { kind: 'change'; refs?: string[] }
  | { kind: 'progress'; progress: IndexProgress }
  | { kind: 'error'; message: string };

export interface BackgroundIndexer {
  progress(): IndexProgress;
  setExtraFolders(folders: string[]): void;
  rebuild(): void;
  cancelRebuild(): void;
  scan(request: ScanRequest): Promise<Scan | undefined>;
  stop(): Promise<void>;
}

interface Options {
  extraFolders: string[];
  /** Without references when someone else changed the index. */
  onChange(refs?: string[]): void;
  onProgress(progress: IndexProgress): void;
  onError(error: unknown): void;
}

/** Follows the disk on a thread of its own, so that no request waits for indexing. */
export function startBackgroundIndexer({ dataFolder, distFolder }: Config, options: Options): BackgroundIndexer {
  const workerData: WorkerSetup = { dataFolder, distFolder, extraFolders: options.extraFolders };
  const worker = new Worker(join(distFolder, 'worker.js'), { workerData });
  const order = (message: WorkerOrder): void => worker.postMessage(message);
  let progress: IndexProgress = { stage: 'reading', done: 0, total: 0, polling: false };
  let failure: Error | undefined;

  function setProgress(next: IndexProgress): void {
    progress = next;
    options.onProgress(progress);
  }

  const exited = once(worker, 'exit').catch((cause: unknown) => {
    failure = new BatonError(
      'indexer_stopped',
      `Indexing has stopped (${messageOf(cause)}), so new messages do not show.`,
      'Start Baton again.',
      { cause },
    );
    options.onError(failure);
    setProgress({ ...progress, stage: 'idle', done: 0, total: 0 });
  });

  worker.on('message', (news: WorkerNews) => {
    if (news.kind === 'change') options.onChange(news.refs);
    else if (news.kind === 'error') options.onError(new Error(news.message));
    else setProgress(news.progress);
  });

  return {
    progress: () => progress,
    setExtraFolders: (extraFolders) => order({ kind: 'folders', extraFolders }),
    rebuild() {
      if (failure) throw failure;
      setProgress({ ...progress, stage: 'rebuilding', done: 0, total: 0 });
      order({ kind: 'rebuild' });
    },
    cancelRebuild: () => order({ kind: 'cancel-rebuild' }),
    async scan(request) {
      const { port1: answer, port2: reply } = new MessageChannel();
      worker.postMessage({ kind: 'scan', request, reply } satisfies WorkerOrder, [reply]);
      const [scan] = await Promise.race([
        once(answer, 'message'),
        once(answer, 'close').then(() => []),
        exited.then(() => []),
      ]);
      answer.close();
      return scan;
    },
    async stop() {
      order({ kind: 'stop' });
      await Promise.race([exited, sleep(STOP_GRACE_MS, undefined, { ref: false })]);
      await worker.terminate();
    },
  };
}
