import { setImmediate as nextTurn } from 'node:timers/promises';
import { atomically, type Index } from '../open-index.ts';
import type { SessionRow } from '../schema.ts';
import { updateFullText } from '../search/update.ts';
import { sessionAt } from '../sessions/lookup.ts';
import type { Finders } from './finders.ts';
import { groupsOf } from './groups.ts';
import type { Found } from './pass.ts';
import { type SourceReading, startReading } from './read-source.ts';
import { upgradeKeptSessions } from './upgrade.ts';

/** This many of the newest sessions are listed, from their first batch, before any long one is read to its end. */
const LISTED_FIRST = 100;
/** Small sources share a transaction, since each one writes the same few pages of the indexes. */
const GROUP = { bytes: 4_000_000, count: 32 };
const TURN_MS = 20;

/** What the steps of indexing share. */
export interface Work {
  index: Index;
  finders: Finders;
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

/** Reads and commits one batch of each. */
async function advance({ index, changed, pause }: Work, readings: SourceReading[]): Promise<void> {
  const commits = readings.map((reading) => reading.next());
  for (const session of atomically(index, () => commits.map((commit) => commit()))) if (session) changed(session);
  await pause();
}

export async function readSources(work: Work, sources: Found[], report?: Report): Promise<void> {
  const open = new Set<SourceReading>();
  let started = 0;
  await upgradeKeptSessions(work.index, work.finders, work.pause);
  try {
    for (const group of groupsOf(sources, ({ source }) => source.bytes, GROUP)) {
      const readings = group.map((found) => startReading(work.index, work.finders, found));
      started += readings.length;
      for (const reading of readings) open.add(reading);
      await advance(work, readings);
      const isListing = started < Math.min(LISTED_FIRST, sources.length);
      for (const reading of open) {
        // Many open at once would each hold a file and a batch.
        if (isListing) reading.close();
        while (!isListing && !reading.isDone()) await advance(work, [reading]);
        if (reading.isDone()) open.delete(reading);
        report?.(started - open.size, sources.length);
      }
    }
  } finally {
    for (const reading of open) reading.close();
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
