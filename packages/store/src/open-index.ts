import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type { Sqlite } from './database/sqlite.ts';

export interface Index {
  folder: string;
  /** `index.db`: sessions and messages. User data, since it keeps what the agents delete. */
  orm: BetterSQLite3Database;
  sqlite: Sqlite;
  /** `search.db`: the full text, derived from the other. In a file of its own, filling it holds up no other writer. */
  fullText: Sqlite;
  /** The folder cannot be written, so answers may be stale. */
  readOnly: boolean;
  /** It is read-only, but both databases are copies in memory, so this process can catch up for itself. */
  isCopy: boolean;
  close(): void;
}

/** Copies the log into `index.db` now, which spares the thread that writes it the wait for the disk. */
export const checkpoint = ({ sqlite }: Index): void => void sqlite.pragma('wal_checkpoint(PASSIVE)');

/** Makes something once for each index. Preparing a statement costs far more than running it. */
export function perIndex<T>(make: (index: Index) => T): (index: Index) => T {
  const made = new WeakMap<Index, T>();
  return (index) => {
    const value = made.get(index) ?? make(index);
    made.set(index, value);
    return value;
  };
}

/** A number that changes whenever another connection, in any thread or process, has written to the index. */
export const foreignChanges = ({ sqlite }: Index): number => Number(sqlite.pragma('data_version', { simple: true }));

const runner = perIndex(({ sqlite }) => sqlite.transaction((work: () => unknown) => work()));

/** Several reads that see one state of `index.db`. */
export const inSnapshot = <T>(index: Index, read: () => T): T => runner(index)(read) as T;

/** Takes the write lock first, so that what is read stays true until the writes are committed. */
export const atomically = <T>(index: Index, write: () => T): T => runner(index).immediate(write) as T;
