import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BatonError, codeOf } from '@baton/session';
import { causeCode } from './errors.ts';
import type { Sqlite } from './sqlite.ts';

/** Beside a database, this file asks for a full check at the next start. One at every start would take seconds. */
const SUSPECT = '.suspect';

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(causeCode(error));

/** For damage that is met in the middle of some work, where it is not known which database has it. */
export function suspectDamage(dataFolder: string): BatonError {
  try {
    for (const name of readdirSync(dataFolder).filter((name) => name.endsWith('.db'))) {
      writeFileSync(join(dataFolder, name + SUSPECT), '', { mode: 0o600 });
    }
  } catch {
    // The folder is read-only here. The next process that can write to it meets the same damage.
  }
  return new BatonError(
    'database_damaged',
    `A database in ${dataFolder} is damaged.`,
    'Start Baton again: it will set that file aside and make a new one.',
  );
}

export function checkIfSuspect(sqlite: Sqlite): void {
  if (!existsSync(sqlite.name + SUSPECT)) return;
  const verdict = sqlite.pragma('quick_check(1)', { simple: true });
  if (verdict !== 'ok') throw Object.assign(new Error(String(verdict)), { code: 'SQLITE_CORRUPT' });
  rmSync(sqlite.name + SUSPECT, { force: true });
}

/** Renames a damaged database, and returns what to tell the user. */
export function setAside(file: string): string {
  const aside = `${file}.damaged-${new Date().toISOString().replace(/\D/g, '')}-${process.pid}`;
  for (const suffix of ['-wal', '-shm', '']) {
    try {
      renameSync(file + suffix, aside + suffix);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
  return `${file} was damaged, so Baton started a new one. The old one is kept as ${aside}.`;
}
