import { basename, join, relative, sep } from 'node:path';
import { asString, type Located, type Source } from '@baton/session';
import { type FoundFile, findFiles, type Unreadable } from '../shared/files.ts';
import { asSource } from '../shared/headers.ts';
import { readLines } from '../shared/lines.ts';
import {
  findRollouts,
  idsInName,
  isRollout,
  ROLLOUT_DEPTH,
  ROLLOUT_FOLDERS,
  readHeader,
  TITLES_FILE,
} from './rollouts.ts';

/** `home` is the Codex folder that holds the rollouts which this one continues. */
export type Detail = { home: string; title?: string };

export const detailOf = (source: Source): Detail => source.detail as Detail;

export function watches(home: string, path: string): boolean {
  const [top = '', ...below] = relative(home, path).split(sep);
  if (below.length === 0 && (top === '' || top === TITLES_FILE)) return true;
  if (!ROLLOUT_FOLDERS.includes(top)) return false;
  return below.length < ROLLOUT_DEPTH || (below.length === ROLLOUT_DEPTH && isRollout(path));
}

function readTitles(file: string): Map<unknown, string | undefined> {
  const titles = new Map<unknown, string | undefined>();
  try {
    for (const line of readLines(file)) {
      if (line.kind === 'row') titles.set(line.row.id, asString(line.row.thread_name));
    }
  } catch {
    // Threads are still worth listing without their titles.
  }
  return titles;
}

/** Names hold local time to the second. Rollout ids follow time too, and settle a tie. */
function isNewer(a: string, b: string): boolean {
  const [first, second] = [basename(a), basename(b)];
  // While Codex compresses or unpacks a rollout both exist, and the plain one is the one that grows.
  if (first.startsWith(second) || second.startsWith(first)) return first.length < second.length;
  return first > second;
}

function candidates(home: string, changedPath: string | undefined): Iterable<FoundFile | Unreadable> {
  if (!changedPath || !isRollout(changedPath) || basename(changedPath) === TITLES_FILE) return findRollouts(home);
  const thread = idsInName(changedPath)?.thread;
  const siblings = thread ? [...findRollouts(home, (file) => file.includes(thread) && isRollout(file))] : [];
  return siblings.length > 0 ? siblings : findFiles(changedPath, 0, isRollout);
}

export function createLocate(): (home: string, changedPath?: string) => Generator<Located> {
  let cache = { stamp: '', titles: new Map<unknown, string | undefined>() };

  function titlesIn(home: string): Map<unknown, string | undefined> {
    const [found] = findFiles(join(home, TITLES_FILE), 0, isRollout);
    if (found?.kind !== 'file') return new Map();
    const stamp = `${found.file}:${found.stamp}`;
    if (cache.stamp !== stamp) cache = { stamp, titles: readTitles(found.file) };
    return cache.titles;
  }

  return function* locate(home, changedPath) {
    const threads = new Map<string, Source>();
    for (const found of candidates(home, changedPath)) {
      const readId = (): string | undefined => idsInName(found.file)?.thread ?? asString(readHeader(found.file)?.id);
      const located = found.kind === 'file' ? asSource(found, readId) : found;
      if (located.kind === 'unreadable') yield located;
      else {
        const known = threads.get(located.source.id);
        if (!known || isNewer(found.file, known.file)) threads.set(located.source.id, located.source);
      }
    }
    const titles = titlesIn(home);
    for (const source of threads.values()) {
      const detail: Detail = { home, title: titles.get(source.id) };
      yield { kind: 'source', source: { ...source, stamp: `${source.stamp}:${detail.title ?? ''}`, detail } };
    }
  };
}
