import { join } from 'node:path';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { type OpenOptions, openDatabase } from './database/open.ts';
import type { Sqlite } from './database/sqlite.ts';

/** Pages in the log before they are copied into the database. Each copy waits for the disk. */
const CHECKPOINT_PAGES = 1000;

export interface Index {
  /** `index.db`: sessions and messages. User data, since it keeps what the agents delete. */
  orm: BetterSQLite3Database;
  sqlite: Sqlite;
  /** `search.db`: the full text, derived from the other. In a file of its own, filling it holds up no other writer. */
  fullText: Sqlite;
  /** The folder cannot be written, so answers may be stale. */
  readOnly: boolean;
  /** It is read-only, but both databases are copies in memory, so this process can catch up for itself. */
  isCopy: boolean;
  warnings: string[];
  close(): void;
}

export function openIndex(dataFolder: string, migrationsRoot: string, options?: OpenOptions): Index {
  const open = (name: string) => openDatabase(join(dataFolder, `${name}.db`), join(migrationsRoot, name), options);
  const main = open('index');
  const search = open('search');
  const both = [main, search];
  for (const { sqlite } of both) {
    sqlite.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    // Otherwise a forgotten session's text would stay in free pages.
    sqlite.pragma('secure_delete = ON');
  }
  // macOS spells an accented name with one character or with two, and takes both for the same folder.
  main.sqlite.function('nfc', { deterministic: true }, (text: string | null) => text?.normalize() ?? null);
  const isCopy = both.every(({ sqlite }) => sqlite.memory);
  if (isCopy) for (const { sqlite } of both) sqlite.pragma('query_only = OFF');
  return {
    isCopy,
    orm: main.orm,
    sqlite: main.sqlite,
    fullText: search.sqlite,
    readOnly: main.readOnly || search.readOnly,
    warnings: both.flatMap(({ warning }) => warning ?? []),
    close() {
      for (const { sqlite } of both) sqlite.close();
    },
  };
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
