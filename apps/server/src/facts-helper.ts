import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Facts } from '@baton/brief/facts';
import type { Baton } from './baton.ts';
import { every } from './system/timers.ts';
import { type FactsRequest, keptFacts, unpreparedSessions } from './usecases/drafts/facts.ts';

const PREPARE_EVERY_MS = 15_000;
/** A session that is still at work would outdate its facts at once. */
const AT_REST_MS = 30_000;

export interface FactsOrder {
  dataFolder: string;
  request: FactsRequest;
}

export interface FactsHelper {
  /** Undefined if the helper failed. */
  read(request: FactsRequest): Promise<Facts | undefined>;
  stop(): void;
}

/**
 * Works out the facts of long sessions, one at a time, on request and ahead of it. Each takes a process, which unlike
 * a thread can be ended in the middle of a query.
 */
export function startFactsHelper(baton: Baton, onError: (error: unknown) => void): FactsHelper {
  const { dataFolder, distFolder, env } = baton.config;
  const stopping = new AbortController();
  const { signal } = stopping;
  const triedRevisions = new Map<number, number>();
  let queue: Promise<unknown> = Promise.resolve();

  async function readInProcess(request: FactsRequest): Promise<Facts> {
    const order: FactsOrder = { dataFolder, request };
    const args = [join(distFolder, 'facts-worker.js'), JSON.stringify(order)];
    const options = { env, signal, maxBuffer: Number.POSITIVE_INFINITY };
    return JSON.parse((await promisify(execFile)(process.execPath, args, options)).stdout);
  }

  function read(request: FactsRequest): Promise<Facts | undefined> {
    // One that was ahead in the queue may have been for the same session.
    const reading = queue.then(() => keptFacts(baton, request) ?? readInProcess(request)).catch(() => undefined);
    queue = reading;
    return reading;
  }

  async function prepare(): Promise<void> {
    for (const { rowId, revision, modifiedAt } of unpreparedSessions(baton)) {
      if (Date.now() - modifiedAt < AT_REST_MS || triedRevisions.get(rowId) === revision) continue;
      triedRevisions.set(rowId, revision);
      await read({ rowId });
    }
  }

  signal.addEventListener('abort', every(PREPARE_EVERY_MS, prepare, onError));
  return { read, stop: () => stopping.abort() };
}
