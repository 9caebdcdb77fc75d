import { execFile } from 'node:child_process';
import { join } from 'node:path';
import type { Facts } from '@baton/brief/facts';
import { BatonError, parseJson } from '@baton/session';
import type { Baton } from './baton.ts';
import type { Config } from './config.ts';
import { type FactsRequest, keptFacts, type Urgency, unpreparedSessions } from './handoffs/facts/facts.ts';
import { every } from './system/timers.ts';

const PREPARE_EVERY_MS = 15_000;
/** A session that is still at work would outdate its facts at once. */
const AT_REST_MS = 30_000;

export interface FactsOrder {
  dataFolder: string;
  request: FactsRequest;
}

/** Undefined if the process failed by itself. */
type Reading = Promise<Facts | undefined>;

export interface FactsHelper {
  read(request: FactsRequest, urgency: Urgency): Reading;
  stop(): void;
}

/** A process, unlike a thread, can be ended in the middle of a query. */
function readInProcess({ dataFolder, distFolder, env }: Config, request: FactsRequest, signal: AbortSignal): Reading {
  const order: FactsOrder = { dataFolder, request };
  const args = [join(distFolder, 'facts-worker.js'), JSON.stringify(order)];
  return new Promise((resolve, reject) => {
    execFile(process.execPath, args, { env, signal, maxBuffer: Number.POSITIVE_INFINITY }, (error, stdout) => {
      if (!signal.aborted && !error?.signal) resolve(parseJson(stdout) as Facts | undefined);
      else reject(new BatonError('interrupted', 'Reading this long session was stopped.', 'Try again.'));
    });
  });
}

/** Works out the facts of long sessions away from the server, on request and ahead of it. */
export function startFactsHelper(baton: Baton, onError: (error: unknown) => void): FactsHelper {
  const stopping = new AbortController();
  const underWay = new Map<string, Reading>();
  const triedRevisions = new Map<number, number>();
  let queue: Promise<unknown> = Promise.resolve();
  let isPreparing = false;

  function readNow(request: FactsRequest): Reading {
    const key = `${request.rowId} ${request.revision} ${request.upTo}`;
    const reading =
      underWay.get(key) ?? readInProcess(baton.config, request, stopping.signal).finally(() => underWay.delete(key));
    underWay.set(key, reading);
    return reading;
  }

  function readInTurn(request: FactsRequest): Reading {
    const reading = queue.then(() => keptFacts(baton, request) ?? readNow(request));
    queue = reading.catch(() => {});
    return reading;
  }

  async function prepare(): Promise<void> {
    if (isPreparing) return;
    const resting = unpreparedSessions(baton).filter(({ modifiedAt }) => Date.now() - modifiedAt >= AT_REST_MS);
    isPreparing = true;
    for (const { rowId, revision } of resting) {
      if (triedRevisions.get(rowId) === revision) continue;
      triedRevisions.set(rowId, revision);
      // Whoever asks for these facts later is told of the failure.
      await readInTurn({ rowId, revision }).catch(() => {});
    }
    isPreparing = false;
  }

  stopping.signal.addEventListener('abort', every(PREPARE_EVERY_MS, prepare, onError));
  return {
    read: (request, urgency) => (urgency === 'now' ? readNow(request) : readInTurn(request)),
    stop: () => stopping.abort(),
  };
}
