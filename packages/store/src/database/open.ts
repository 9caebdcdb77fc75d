import { accessSync, constants, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BatonError, codeOf, messageOf } from '@baton/session';
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3';
import { checkIfSuspect, isDamage, setAside } from './damage.ts';
import { causeCode, isRefusedWrite } from './errors.ts';
import { pauseBeforeRetry } from './log.ts';
import { migrate, pendingMigrations } from './migrate.ts';
import { openSqlite, type Sqlite } from './sqlite.ts';

const PAGE_BYTES = 32_768;
/** More than the log holds between two checkpoints, so that it is not cut and grown again each time. */
const KEPT_LOG_BYTES = 40 * 1024 * 1024;
const MAX_COPIED_BYTES = 64 * 1024 * 1024;
const WAL_ATTEMPTS = 500;
const GUEST_TIMEOUT_MS = 750;

export interface OpenOptions {
  /** For a hook: it waits only a moment for a lock, and throws where it would have to create or repair a database. */
  asGuest?: boolean;
}

export interface Database {
  orm: BetterSQLite3Database;
  sqlite: Sqlite;
  /** The folder cannot be written. Reads work, and may be stale; writes throw. */
  readOnly: boolean;
}

/** SQLite gives the `-wal` and `-shm` files the mode of the database. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    // Never opens a file that exists: closing it would drop the locks of this process's other connections.
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  for (const path of [dirname(file), file]) accessSync(path, constants.W_OK);
}

/** The switch ignores the busy timeout, so processes that create a database together must retry. */
function useWriteAheadLog(sqlite: Sqlite): void {
  for (let attempt = 1; ; attempt++) {
    try {
      sqlite.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!causeCode(error).startsWith('SQLITE_BUSY') || attempt === WAL_ATTEMPTS) throw error;
      pauseBeforeRetry();
    }
  }
}

function prepared(sqlite: Sqlite, prepare: (sqlite: Sqlite) => void): Sqlite {
  try {
    prepare(sqlite);
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}

function openWritable(file: string, migrations: string): Sqlite {
  createPrivately(file);
  return prepared(openSqlite(file), (sqlite) => {
    checkIfSuspect(sqlite);
    sqlite.pragma(`page_size = ${PAGE_BYTES}`);
    useWriteAheadLog(sqlite);
    sqlite.pragma(`journal_size_limit = ${KEPT_LOG_BYTES}`);
    migrate(sqlite, migrations);
  });
}

function copyIntoMemory(bytes: Buffer | undefined, migrations: string): Sqlite {
  // These two bytes of the header say that it uses a write-ahead log, which a database in memory cannot.
  const copy = bytes?.length ? bytes.fill(1, 18, 20) : ':memory:';
  return prepared(openSqlite(copy), (sqlite) => {
    migrate(sqlite, migrations);
    sqlite.pragma('query_only = ON');
  });
}

/** One that has yet to be migrated is copied by SQLite, since its latest rows may be only in the log. */
function readThroughSqlite(name: string, migrations: string): Sqlite | undefined {
  const sqlite = openSqlite(name, { readonly: true });
  let bytes: Buffer | undefined;
  try {
    if (pendingMigrations(sqlite, migrations).length === 0) return sqlite;
    bytes = sqlite.serialize();
  } catch (error) {
    if (!isRefusedWrite(error)) throw error;
  }
  sqlite.close();
  return bytes && copyIntoMemory(bytes, migrations);
}

/**
 * SQLite can share a database only if its `-wal` and `-shm` files exist, as they do while the server runs. Without
 * them, a small one is copied, and a large one is read without locks.
 */
function openReadOnly(file: string, migrations: string): Sqlite {
  const bytes = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (bytes === 0) return copyIntoMemory(undefined, migrations);
  const shared = readThroughSqlite(file, migrations);
  if (shared) return shared;
  const unlocked = bytes > MAX_COPIED_BYTES && readThroughSqlite(`${pathToFileURL(file)}?immutable=1`, migrations);
  return unlocked || copyIntoMemory(readFileSync(file), migrations);
}

function openAsGuest(file: string, migrations: string): Omit<Database, 'orm'> {
  accessSync(file, constants.W_OK);
  const sqlite = prepared(openSqlite(file, { timeoutMs: GUEST_TIMEOUT_MS }), (opened) => migrate(opened, migrations));
  return { sqlite, readOnly: false };
}

const inodeOf = (file: string): number | undefined => statSync(file, { throwIfNoEntry: false })?.ino;

function open(file: string, migrations: string): Omit<Database, 'orm'> {
  const inode = inodeOf(file);
  try {
    return { sqlite: openWritable(file, migrations), readOnly: false };
  } catch (error) {
    if (isRefusedWrite(error)) return { sqlite: openReadOnly(file, migrations), readOnly: true };
    if (!isDamage(error)) throw error;
    // Another process may have replaced it already.
    if (inodeOf(file) === inode) setAside(file);
    return { sqlite: openWritable(file, migrations), readOnly: false };
  }
}

/** Opens one of Baton's own databases, creating and migrating it as needed. Any number of processes may at once. */
export function openDatabase(file: string, migrationsFolder: string, { asGuest }: OpenOptions = {}): Database {
  try {
    const opened = (asGuest ? openAsGuest : open)(file, migrationsFolder);
    return { ...opened, orm: drizzle(opened.sqlite) };
  } catch (cause) {
    if (cause instanceof BatonError) throw cause;
    throw new BatonError(
      'database_unavailable',
      `Cannot open ${file}: ${messageOf(cause)}.`,
      'Check the folder and the free space, or set BATON_HOME to another folder.',
      { cause },
    );
  }
}
