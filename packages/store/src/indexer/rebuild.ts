import { atomically } from '../open-index.ts';
import { sessions } from '../schema.ts';
import { outdateFullText } from '../search/update.ts';
import { readFromStart } from '../sessions/rows.ts';
import { groupsOf } from './groups.ts';
import { placesOfPath, refresh } from './one-session.ts';
import type { Place } from './survey.ts';
import { makeSearchable, type Report, type Work } from './work.ts';

const STEP = { bytes: 50_000_000, count: 100 };

/** Reads the known sessions again, a few at a time. So search stays whole meanwhile, and stopping leaves nothing undone. */
export async function rereadAll(work: Work, roots: Place[], report: Report, signal?: AbortSignal): Promise<void> {
  const { index } = work;
  const known = index.orm
    .select({ rowId: sessions.rowId, file: sessions.file, bytes: sessions.bytes })
    .from(sessions)
    .orderBy(sessions.rowId)
    .all();
  let done = 0;
  for (const step of groupsOf(known, ({ bytes }) => bytes, STEP)) {
    if (signal?.aborted) return;
    report(done, known.length);
    done += step.length;
    const rowIds = step.map(({ rowId }) => rowId);
    const places = [...new Set(step.map(({ file }) => file))].flatMap((file) => placesOfPath(roots, file));
    atomically(index, () => {
      for (const rowId of rowIds) readFromStart(index, rowId);
    });
    await refresh(work, places);
    outdateFullText(index, rowIds);
    await makeSearchable(work, rowIds);
  }
}
