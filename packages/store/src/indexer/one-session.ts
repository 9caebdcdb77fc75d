import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Reader } from '@baton/session';
import type { SessionRow } from '../schema.ts';
import { withSubagents } from '../sessions/edit.ts';
import { findSessions, parseName, realPath } from '../sessions/lookup.ts';
import { copiesOf } from '../sessions/rows.ts';
import { delegatedIds } from './describe.ts';
import { refOf } from './new-session.ts';
import type { Found } from './pass.ts';
import { isWithin, locate, type Place, sourcesAmong, survey } from './survey.ts';
import { type Report, readSources, type Work } from './work.ts';

/** More than this, and a prefix is plainly ambiguous. */
const MAX_CANDIDATES = 20;
const LATEST_PER_AGENT = 5;
/** How many folders above a stray file are tried as its root. */
const MAX_LAYOUT_DEPTH = 5;

/** The sources in these places that have something new, newest first. */
export function staleSources({ index, changed }: Work, places: Place[]): Found[] {
  const { stale, vanished } = survey(index, places);
  for (const session of vanished) changed(session);
  return stale;
}

export const refresh = (work: Work, places: Place[], report?: Report): Promise<void> =>
  readSources(work, staleSources(work, places), report);

export function refreshLatest(work: Work, roots: Place[]): Promise<void> {
  const stale = staleSources(work, roots);
  const readers = [...new Set(roots.map(({ reader }) => reader))];
  const latestOf = (reader: Reader): Found[] =>
    stale.filter((found) => found.reader === reader).slice(0, LATEST_PER_AGENT);
  return readSources(work, readers.flatMap(latestOf));
}

export const placesOfPath = (roots: Place[], path: string): Place[] =>
  roots.filter(({ root }) => isWithin(root, path)).map((place) => ({ ...place, path }));

/** A file outside the roots is read by the first reader that finds a conversation's source in it. */
function strayPlaces(readers: Reader[], file: string): Place[] {
  const folders = [dirname(file)];
  while (folders.length < MAX_LAYOUT_DEPTH) folders.push(dirname(folders.at(-1) ?? file));
  return readers.flatMap((reader) => {
    const holdsFile = (place: Place): boolean => sourcesAmong(locate(place)).some((source) => source.file === file);
    return folders.map((root) => ({ reader, root, path: file })).find(holdsFile) ?? [];
  });
}

function hasConversation(place: Place): boolean {
  try {
    for (const source of sourcesAmong(locate(place))) {
      for (const event of place.reader.parse(source, undefined)) if (event.kind === 'message') return true;
    }
  } catch {
    // It is not this reader's kind of file.
  }
  return false;
}

export function placesOfFile(roots: Place[], readers: Reader[], file: string): Place[] {
  const real = realPath(file);
  const throughLinks = roots.flatMap((place) => {
    const root = realPath(place.root);
    return isWithin(root, real) ? { ...place, path: place.root + real.slice(root.length) } : [];
  });
  const rooted = throughLinks.length > 0 ? throughLinks : placesOfPath(roots, file);
  if (rooted.length > 0 || !statSync(real, { throwIfNoEntry: false })?.isFile()) return rooted;
  const place = strayPlaces(readers, real).find(hasConversation);
  return place ? [place] : [];
}

function placesOfSession(roots: Place[], readers: Reader[], { agent, file }: SessionRow): Place[] {
  const own = roots.filter(({ reader }) => reader.agent === agent);
  if (placesOfPath(own, file).length > 0) return own;
  const ownReaders = readers.filter((reader) => reader.agent === agent);
  // A stray file that is no longer there is in no layout, and must still be found missing.
  return existsSync(file)
    ? strayPlaces(ownReaders, file)
    : ownReaders.map((reader) => ({ reader, root: dirname(file), path: file }));
}

/**
 * Reads a session and its subagents. It looks through all of its agent's file names, though it opens no other session, since
 * the session may have moved or started subagents.
 */
export async function refreshSession(
  work: Work,
  roots: Place[],
  readers: Reader[],
  session: SessionRow,
): Promise<void> {
  const stale = staleSources(work, placesOfSession(roots, readers, session));

  const read = new Set<string>();
  for (let ids = [session.id]; ids.length > 0; ) {
    for (const id of ids) read.add(id);
    await readSources(
      work,
      stale.filter(({ source }) => ids.includes(source.id)),
    );
    ids = subagentIds(work, session, stale).filter((id) => !read.has(id));
  }
}

/** Those that are indexed, those that a call names, and those whose file lies in a folder named after the session. */
function subagentIds({ index }: Work, session: SessionRow, stale: Found[]): string[] {
  const family = withSubagents(index, session).flatMap((key) => copiesOf(index, key));
  const nested = stale.map(({ source }) => source).filter(({ file }) => dirname(file).includes(session.id));
  return [...family.flatMap(({ id, rowId }) => [id, ...delegatedIds(index, rowId)]), ...nested.map(({ id }) => id)];
}

/** Reads the sources whose id is, or begins with, a name that the index does not know exactly. */
export async function discover(work: Work, roots: Place[], name: string): Promise<void> {
  const { agent, id } = parseName(name);
  const isExact = findSessions(work.index, name).some((session) => session.ref === name || session.id === id);
  if (isExact || id === '') return;
  const stale = staleSources(
    work,
    roots.filter(({ reader }) => !agent || reader.agent === agent),
  );
  const exact = stale.filter(
    ({ reader, source }) => source.id === id || refOf({ agent: reader.agent, id: source.id }, name.length) === name,
  );
  const candidates = exact.length > 0 ? exact : stale.filter(({ source }) => source.id.startsWith(id));
  await readSources(work, candidates.slice(0, MAX_CANDIDATES));
}

export const rowIdsWithSubagents = ({ index }: Work, session: SessionRow): number[] =>
  withSubagents(index, session).flatMap((key) => copiesOf(index, key).map(({ rowId }) => rowId));
