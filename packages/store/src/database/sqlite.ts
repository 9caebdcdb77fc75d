import { createRequire } from 'node:module';
import { BatonError, messageOf } from '@baton/session';
import type Driver from 'better-sqlite3';

export type Sqlite = Driver.Database;

const BUSY_TIMEOUT_MS = 15_000;

// No one release covers Node 20 to 24: 13 crashes without Node-API 10, and 12 crashes on Node 24.
const DRIVER = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-v12';

let driver: typeof Driver | undefined;

function loadDriver(): typeof Driver {
  // The driver reads this once, as it loads. It lets a name such as `file:…?immutable=1` carry options.
  process.env.SQLITE_USE_URI = '1';
  try {
    const Database: typeof Driver = createRequire(import.meta.url)(DRIVER);
    // The native part loads with the first database.
    new Database(':memory:').close();
    return Database;
  } catch (cause) {
    throw new BatonError(
      'sqlite_missing',
      `SQLite did not load on Node ${process.versions.node} (${messageOf(cause).split('\n')[0]}).`,
      'Install Baton again with this Node. Node 20 needs python3, make and a C++ compiler for that; Node 22 does not.',
      { cause },
    );
  } finally {
    delete process.env.SQLITE_USE_URI;
  }
}

/** A bare connection. With `readonly`, the file must exist. A buffer is opened as a database in memory. */
export function openSqlite(file: string | Buffer, { readonly = false, timeoutMs = BUSY_TIMEOUT_MS } = {}): Sqlite {
  driver ??= loadDriver();
  return new driver(file, { readonly, timeout: timeoutMs });
}
