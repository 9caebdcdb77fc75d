import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BatonError, codeOf } from '@baton/session';
import { causeCode } from './errors.ts';
import type { Sqlite } from './sqlite.ts';

/** Beside a database, this file asks for a full check at the next start. One at every start would take seconds. */
const SUSPECT = '.suspect';
const ASIDE = '.damaged-';
/** Beside a file that was set aside, until the user has seen what became of it. */
const NOTICE = '.notice';
const ZEROED_BYTES = 256;

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(causeCode(error));

/** Has each database checked in full when it is next opened. */
export function requestCheck(dataFolder: string): void {
  try {
    for (const name of readdirSync(dataFolder).filter((name) => name.endsWith('.db'))) {
      writeFileSync(join(dataFolder, name + SUSPECT), '', { mode: 0o600 });
    }
  } catch {
    // The folder is read-only here. The next process that can write to it meets the same damage.
  }
}

/** For damage that is met in the middle of some work, where it is not known which database has it. */
export function suspectDamage(dataFolder: string): BatonError {
  requestCheck(dataFolder);
  return new BatonError(
    'database_damaged',
    `A database in ${dataFolder} is damaged.`,
    'Start Baton again: it will save what it can into a new file, and say what was lost.',
  );
}

export const damageError = (what: string): Error => Object.assign(new Error(what), { code: 'SQLITE_CORRUPT' });

/** SQLite has no checksums, so its own check passes a sector that was zeroed in the middle of a value. */
function hasZeroedText(sqlite: Sqlite): boolean {
  const columns = sqlite.prepare<[], { table: string; column: string }>(`
    select t.name as "table", c.name as "column" from sqlite_master t, pragma_table_info(t.name) c
    where t.type = 'table' and c.type = 'TEXT'`);
  const holdsZeros = ({ table, column }: { table: string; column: string }): unknown =>
    sqlite.prepare(`select 1 from "${table}" where instr(cast("${column}" as blob), zeroblob(${ZEROED_BYTES}))`).get();
  return columns.all().some(holdsZeros);
}

export function checkIfSuspect(sqlite: Sqlite): void {
  if (!existsSync(sqlite.name + SUSPECT)) return;
  const verdict = sqlite.pragma('quick_check(1)', { simple: true });
  if (verdict !== 'ok') throw damageError(String(verdict));
  if (hasZeroedText(sqlite)) throw damageError('a value was overwritten');
  rmSync(sqlite.name + SUSPECT, { force: true });
}

/** Renames a damaged database, and leaves a notice of it. */
export function setAside(file: string): void {
  const aside = `${file}${ASIDE}${new Date().toISOString().replace(/\D/g, '')}-${process.pid}`;
  explainDamage(aside, '');
  for (const suffix of ['-wal', '-shm', '']) {
    try {
      renameSync(file + suffix, aside + suffix);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
}

export interface Damage {
  /** The database, and where its damaged file is now. */
  file: string;
  aside: string;
  /** What was saved and what was lost. Empty until that is known. */
  outcome: string;
}

export const explainDamage = (aside: string, outcome: string): void =>
  writeFileSync(aside + NOTICE, outcome, { mode: 0o600 });

/** The damage that the user has yet to acknowledge. */
export function damagesIn(dataFolder: string): Damage[] {
  const notices = existsSync(dataFolder) ? readdirSync(dataFolder).filter((name) => name.endsWith(NOTICE)) : [];
  return notices.map((name) => ({
    file: join(dataFolder, name.slice(0, name.indexOf(ASIDE))),
    aside: join(dataFolder, name.slice(0, -NOTICE.length)),
    outcome: readFileSync(join(dataFolder, name), 'utf8'),
  }));
}

export function acknowledgeDamage(dataFolder: string): void {
  for (const { aside } of damagesIn(dataFolder)) rmSync(aside + NOTICE, { force: true });
}
