import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BatonError } from '@baton/session';
import type { Sqlite } from './sqlite.ts';

function migrationFiles(folder: string): string[] {
  const journal: { entries: { tag: string }[] } = JSON.parse(readFileSync(join(folder, 'meta/_journal.json'), 'utf8'));
  return journal.entries.map(({ tag }) => join(folder, `${tag}.sql`));
}

/** The files that a database has yet to run. Its `user_version` counts those that it has. */
export function pendingMigrations(sqlite: Sqlite, folder: string): string[] {
  const files = migrationFiles(folder);
  const applied = Number(sqlite.pragma('user_version', { simple: true }));
  if (applied > files.length) {
    throw new BatonError(
      'newer_database',
      `${sqlite.name} was written by a newer Baton.`,
      'Update Baton, or set BATON_HOME to another folder.',
    );
  }
  return files.slice(applied);
}

/**
 * Runs drizzle-kit's migrations. Drizzle's own runner decides what to run before it takes the write lock, so two
 * processes that start together would both run them.
 */
export function migrate(sqlite: Sqlite, folder: string): void {
  if (pendingMigrations(sqlite, folder).length === 0) return;
  sqlite
    .transaction(() => {
      for (const file of pendingMigrations(sqlite, folder)) sqlite.exec(readFileSync(file, 'utf8'));
      sqlite.pragma(`user_version = ${migrationFiles(folder).length}`);
    })
    .immediate();
}
