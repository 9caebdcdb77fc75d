import { constants, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { openSqlite, type Sqlite } from '../database/sqlite.ts';

/** The header's count of pages. At zero, SQLite goes by the size of the file. */
const PAGE_COUNT = { from: 28, to: 32 };

/** A damaged database. */
export interface Wreck {
  /** The rows that a query yields before it meets damage. */
  rows<Row>(query: string, ...values: unknown[]): Row[];
  close(): void;
}

function wreckOf(sqlite: Sqlite, cleanUp = (): void => {}): Wreck {
  return {
    rows<Row>(query: string, ...values: unknown[]): Row[] {
      const rows: Row[] = [];
      try {
        for (const row of sqlite.prepare<unknown[], Row>(query).iterate(...values)) rows.push(row);
      } catch {
        // Damage shows as many errors: a malformed page, a missing table, a value that is too large.
      }
      return rows;
    },
    close() {
      sqlite.close();
      cleanUp();
    },
  };
}

/**
 * The first page says where the tables are. If it is the damaged one, that of a new database does as well, since the
 * same migrations lay them out alike. The damaged file itself is never changed.
 */
export function openWreck(file: string, sound: Sqlite): Wreck {
  const wreck = wreckOf(openSqlite(file, { readonly: true }));
  if (wreck.rows('select count(*) from sessions, readings, messages where 0').length > 0) return wreck;
  wreck.close();

  const copy = `${file}.copy`;
  const firstPage = sound.serialize().subarray(0, Number(sound.pragma('page_size', { simple: true })));
  copyFileSync(file, copy, constants.COPYFILE_FICLONE);
  writeFileSync(copy, firstPage.fill(0, PAGE_COUNT.from, PAGE_COUNT.to), { flag: 'r+' });
  return wreckOf(openSqlite(copy, { readonly: true }), () => {
    for (const suffix of ['', '-wal', '-shm']) rmSync(copy + suffix, { force: true });
  });
}
