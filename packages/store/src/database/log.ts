import type { Sqlite } from './sqlite.ts';

const PATIENCE_MS = 5000;
const RETRY_MS = 20;

/** For the few statements that do not wait by themselves when the database is busy. */
export const pauseBeforeRetry = (): void => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);

/** Clears what was deleted out of the write-ahead log too. SQLite refuses while another connection is copying it. */
export function emptyLog(sqlite: Sqlite): void {
  const deadline = Date.now() + PATIENCE_MS;
  const isRefused = (): boolean => sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 1;
  while (isRefused() && Date.now() < deadline) pauseBeforeRetry();
}
