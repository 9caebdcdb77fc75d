import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Index } from '../open-index.ts';
import type { SessionRow } from '../schema.ts';
import { updateFullText } from '../search/update.ts';
import { sessionAt } from '../sessions/lookup.ts';
import { type Found, readSource } from './read-source.ts';

/** This many of the newest sessions are listed, from their first batch, before any long one is read to its end. */
const LISTED_FIRST = 100;
const TURN_MS = 20;

/** What the steps of indexing share. */
export interface Work {
  index: Index;
  /** Told of each session that changes. */
  changed(session: Pick<SessionRow, 'rowId' | 'ref'>): void;
  /** Lets the thread do other things if it has been busy for a while. Rejects once the work is stopped. */
  pause(): Promise<void>;
}

export type Report = (done: number, total: number) => void;

export function pacer(signal: AbortSignal): Work['pause'] {
  let turnStartedAt = performance.now();
  return async () => {
    if (performance.now() - turnStartedAt >= TURN_MS) {
      await nextTurn();
      turnStartedAt = performance.now();
    }
    signal.throwIfAborted();
  };
}

export async function readSources({ index, changed, pause }: Work, sources: Found[], report?: Report): Promise<void> {
  const newest = sources.length > 1 ? sources.slice(0, LISTED_FIRST) : [];
  const finished = new Set<Found>();
  for (const found of newest) {
    const [session] = readSource(index, found);
    if (session) changed(session);
    if (session?.stamp === found.source.stamp) report?.(finished.add(found).size, sources.length);
    await pause();
  }
  for (const found of sources) {
    if (finished.has(found)) continue;
    for (const session of readSource(index, found)) {
      changed(session);
      await pause();
    }
    report?.(finished.add(found).size, sources.length);
  }
}

export async function makeSearchable(
  { index, changed, pause }: Work,
  sessions: number[],
  report?: Report,
): Promise<void> {
  for (const step of updateFullText(index, sessions)) {
    for (const session of step.changed.flatMap((rowId) => sessionAt(index, rowId) ?? [])) changed(session);
    report?.(sessions.length - step.left, sessions.length);
    await pause();
  }
}
