import { basename, dirname, relative, sep } from 'node:path';
import { codeOf, type Located, messageOf, type Source } from '@baton/session';
import type { Host } from '../agent.ts';
import { findFiles } from '../shared/files.ts';
import { listDatabase, openInDatabase } from './database.ts';
import { databaseFile } from './folders.ts';
import { isLegacyFile, LEGACY_SESSIONS, listLegacy, openLegacy } from './legacy.ts';
import type { StoredSession } from './stored.ts';

/** Builds that are not releases add their channel to the name. */
const DATABASE_NAME = /^opencode(?:-[\w.-]+)?\.db$/;

const isDatabase = (file: string, host: Host): boolean =>
  DATABASE_NAME.test(basename(file)) || file === databaseFile(host);

/** Commits go to the `-wal` file. The `-shm` file changes whenever anyone reads, Baton included. */
export function watches(root: string, path: string, host: Host): boolean {
  const inside = relative(root, path);
  if (inside === '' || `${LEGACY_SESSIONS}${sep}`.startsWith(inside + sep)) return true;
  if (inside.startsWith(LEGACY_SESSIONS + sep)) return true;
  return dirname(path) === root && isDatabase(path.replace(/-wal$/, ''), host);
}

function reasonOf(error: unknown): string {
  const code = codeOf(error) ?? '';
  if (/^SQLITE_(?:BUSY|LOCKED)/.test(code)) return 'another program has locked this database';
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) return `this database is damaged (${messageOf(error)})`;
  return messageOf(error);
}

function sessionsIn(file: string, host: Host): Located[] {
  try {
    return listDatabase(file, host).map((source) => ({ kind: 'source', source }));
  } catch (error) {
    return [{ kind: 'unreadable', file, reason: reasonOf(error) }];
  }
}

export function* locate(root: string, changedPath: string | undefined, host: Host): Generator<Located> {
  const inDatabase = new Set<string>();
  for (const found of findFiles(root, 1, (file) => isDatabase(file, host))) {
    for (const located of found.kind === 'file' ? sessionsIn(found.file, host) : [found]) {
      if (located.kind === 'source') inDatabase.add(located.source.id);
      yield located;
    }
  }
  const onlyDatabaseChanged = changedPath !== undefined && isDatabase(changedPath.replace(/-wal$/, ''), host);
  if (!onlyDatabaseChanged) yield* listLegacy(root, changedPath, inDatabase);
}

export const openStored = ({ id, file }: Pick<Source, 'id' | 'file'>, host: Host): StoredSession =>
  isLegacyFile(file) ? openLegacy(file) : openInDatabase(file, id, host);
