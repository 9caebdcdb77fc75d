import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { type KnownId, type Located, messageOf, type Reader, type Source } from '@baton/session';
import { eq } from 'drizzle-orm';
import { atomically, type Index, perIndex } from '../open-index.ts';
import { type SessionRow, sessions, unreadableFiles } from '../schema.ts';
import {
  copiesOf,
  isForgotten,
  readFromStart,
  readingOf,
  removeSession,
  saveSession,
  showBestCopy,
} from '../sessions/rows.ts';
import type { Found } from './pass.ts';
import { isCurrent } from './upgrade.ts';

/** A root of one reader or, with `path`, only what a change of that path can affect. */
export interface Place {
  reader: Reader;
  root: string;
  path?: string;
}

export interface Survey {
  /** Sources with something to read, newest first. */
  stale: Found[];
  /** Sessions whose source has just vanished. */
  vanished: SessionRow[];
}

type Known = Pick<SessionRow, 'agent' | 'id' | 'file' | 'stamp' | 'addedAt' | 'readerVersion'> & { gone: number };

const knownBetween = perIndex(({ sqlite }) =>
  sqlite.prepare<[agent: string, from: string, to: string], Known>(
    `select agent, id, file, stamp, added_at as addedAt, reader_version as readerVersion, gone
     from sessions where agent = ? and file >= ? and file < ?`,
  ),
);

const withId = perIndex(({ sqlite }) => sqlite.prepare<[string]>('select 1 from sessions where id = ?'));

const idInFile = perIndex(({ sqlite }) =>
  sqlite
    .prepare<[string, string, string], string>('select id from sessions where file = ? and stamp = ? and agent = ?')
    .pluck(),
);

export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

const identityOf = ({ id, file }: { id: string; file: string }): string => `${id}\n${file}`;

export function locate({ reader, root, path }: Place, knownId?: KnownId): Located[] {
  try {
    return [...reader.locate(root, path, knownId)];
  } catch (error) {
    return [{ kind: 'unreadable', file: path ?? root, reason: messageOf(error) }];
  }
}

export const sourcesAmong = (located: Located[]): Source[] =>
  located.flatMap((entry) => (entry.kind === 'source' ? [entry.source] : []));

const knownWithin = (index: Index, agent: string, path: string): Known[] =>
  knownBetween(index)
    .all(agent, path, `${path}\u{10ffff}`)
    .filter(({ file }) => isWithin(path, file));

function noteUnreadable({ orm }: Index, places: Place[], found: Map<string, string>): void {
  const noted = new Map(
    orm
      .select()
      .from(unreadableFiles)
      .all()
      .map(({ file, reason }) => [file, reason]),
  );
  for (const file of noted.keys()) {
    if (found.has(file) || !places.some(({ root, path = root }) => isWithin(path, file))) continue;
    orm.delete(unreadableFiles).where(eq(unreadableFiles.file, file)).run();
  }
  for (const [file, reason] of found) {
    if (noted.get(file) === reason) continue;
    orm
      .insert(unreadableFiles)
      .values({ file, reason })
      .onConflictDoUpdate({ target: unreadableFiles.file, set: { reason } })
      .run();
  }
}

/** Whether a known file no longer stands for its session: it was archived, compressed or continued in another. */
function wasLeft({ id, file }: SessionRow, { reader, root }: Place): boolean {
  if (!existsSync(file)) return true;
  if (!isWithin(root, file)) return false;
  const located = locate({ reader, root, path: file });
  return located.every((entry) => entry.kind === 'source' && identityOf(entry.source) !== identityOf({ id, file }));
}

/** A session that moved keeps its row, and so its history and message numbers. Its cursor is void. */
function move(index: Index, { rowId }: SessionRow, file: string): void {
  index.orm.update(sessions).set({ file, stamp: null }).where(eq(sessions.rowId, rowId)).run();
  readFromStart(index, rowId);
}

function followMove(index: Index, place: Place, source: Source): void {
  const key = { agent: place.reader.agent, id: source.id };
  const copies = copiesOf(index, key);
  const moved = copies.some(({ file }) => file === source.file)
    ? undefined
    : copies.find((copy) => wasLeft(copy, place));
  if (!moved) return;
  atomically(index, () => {
    if (!copiesOf(index, key).some(({ file }) => file === source.file)) move(index, moved, source.file);
  });
}

/** If the copy that was shown leaves a lesser one behind, the session goes on in that file with all that it had. */
function markGone(index: Index, { agent, id, file }: Known): SessionRow[] {
  return atomically(index, () => {
    const copies = copiesOf(index, { agent, id });
    const row = copies.find((copy) => copy.file === file);
    if (!row) return [];
    const keepsNothing = ({ gone, rowId }: SessionRow): boolean => !gone && !readingOf(index, rowId)?.lost.length;
    const heir = row.shadowed ? undefined : copies.find((copy) => copy !== row && keepsNothing(copy));
    if (row.empty) removeSession(index, row.rowId);
    else if (heir) {
      removeSession(index, heir.rowId);
      move(index, row, heir.file);
    } else saveSession(index, { ...row, gone: true });
    showBestCopy(index, { agent, id });
    return [row];
  });
}

/** A change to one path can concern another file, as one to a database's log concerns the database. */
function knownAround(index: Index, { reader, root, path = root }: Place, sources: Source[]): Known[] {
  const elsewhere = new Set(sources.map(({ file }) => file).filter((file) => !isWithin(path, file)));
  return [path, ...elsewhere].flatMap((place) => knownWithin(index, reader.agent, place));
}

/** Compares the disk with the index, by names and stamps alone, and records what has moved or vanished. */
export function survey(index: Index, places: Place[]): Survey {
  const startedAt = Date.now();
  const stale = new Map<string, Found>();
  const unreadable = new Map<string, string>();
  const seen = new Map<string, Found>();
  const known = new Map<string, Known>();

  for (const place of places) {
    const { reader } = place;
    const located = locate(place, (file, stamp) => idInFile(index).get(file, stamp, reader.agent));
    const sources = sourcesAmong(located);
    for (const entry of located) if (entry.kind === 'unreadable') unreadable.set(entry.file, entry.reason);
    for (const row of knownAround(index, place, sources)) known.set(reader.agent + identityOf(row), row);
    for (const source of sources) {
      const identity = reader.agent + identityOf(source);
      const row = known.get(identity);
      seen.set(identity, { reader, source });
      if (row && isCurrent(row, source)) continue;
      if (isForgotten(index, { agent: reader.agent, id: source.id })) continue;
      if (!row && withId(index).get(source.id)) followMove(index, place, source);
      stale.set(identity, { reader, source });
    }
  }
  noteUnreadable(index, places, unreadable);

  // Another process may have added a session since its folder was listed.
  const mayBeThere = ({ file, addedAt }: Known): boolean =>
    (addedAt >= startedAt && existsSync(file)) || [...unreadable.keys()].some((path) => isWithin(path, file));
  const vanished = [...known]
    .filter(([identity, row]) => !row.gone && !seen.has(identity) && !mayBeThere(row))
    .flatMap(([, row]) => markGone(index, row));
  for (const session of vanished) {
    const heir = session.agent + identityOf(copiesOf(index, session)[0] ?? session);
    const found = seen.get(heir);
    if (found) stale.set(heir, found);
  }
  return { stale: [...stale.values()].sort((a, b) => b.source.modifiedAt - a.source.modifiedAt), vanished };
}
