import { fold, loadScan, newScan, SCAN_VERSION, type Scan, saveScan } from '@baton/brief/facts';
import { type Fold, foldHistory, type IndexedSession, listSessions, unfoldedCount } from '@baton/store';
import type { Baton, ScanRequest } from '../../baton.ts';

/** From this many on, scanning would hold up the dashboard. */
const MANY_MESSAGES = 3000;
const PREPARED_SESSIONS = 10;

type Reading = Pick<Baton, 'config' | 'index'>;

const scanning = ({ config }: Reading): Fold<Scan> => ({
  version: `${config.version} ${SCAN_VERSION}`,
  start: newScan,
  step: fold,
  save: saveScan,
  load: loadScan,
});

/** Holds this thread for as long as it takes. */
export const scanNow = (baton: Reading, request: ScanRequest): Scan =>
  foldHistory(baton.index, request, scanning(baton));

export async function scanOf(baton: Baton, { rowId }: IndexedSession, upTo?: number): Promise<Scan> {
  const { index, scanAside } = baton;
  const request = { rowId, upTo };
  // Another thread cannot see what this one has read into its own copy of a read-only index.
  const isLong = scanAside && !index.isCopy && unfoldedCount(index, request, scanning(baton).version) >= MANY_MESSAGES;
  // Should that thread fail, this one meets and reports the same failure.
  return (isLong && (await scanAside(request))) || scanNow(baton, request);
}

/** Scans the long sessions that are likeliest to be handed off. */
export function scanLatest(baton: Reading): void {
  const { sessions } = listSessions(baton.index, {}, { limit: PREPARED_SESSIONS, offset: 0 });
  for (const session of sessions) if (session.messageCount >= MANY_MESSAGES) scanNow(baton, session);
}
