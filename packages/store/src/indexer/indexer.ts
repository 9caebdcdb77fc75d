import type { Reader } from '@baton/session';
import type { Index } from '../open-index.ts';
import { unsearchableSessions } from '../search/update.ts';
import { findSessions, getSession, sessionsInFile } from '../sessions/lookup.ts';
import type { IndexedSession } from '../sessions/session.ts';
import type { Finders } from './finders.ts';
import { type Following, follow } from './follow.ts';
import {
  discover,
  placesOfFile,
  refresh,
  refreshLatest,
  refreshSession,
  rowIdsWithSubagents,
  staleSources,
} from './one-session.ts';
import { rereadAll } from './rebuild.ts';
import type { Place } from './survey.ts';
import { makeSearchable, pacer, type Report, readSources, type Work } from './work.ts';

/** Changes and progress are passed on at most this often. */
const NOTICE_MS = 200;
/** A second thread pays when there is this much to read, in sessions that become searchable one after another. */
const HELPED_BYTES = 50_000_000;

export interface Progress {
  stage: 'reading' | 'searching' | 'rebuilding' | 'idle';
  done: number;
  total: number;
  /** The system has no more watch handles. */
  polling: boolean;
}

export interface IndexerOptions extends Finders {
  readers: Reader[];
  extraFolders(): string[];
  onChange?(refs: string[]): void;
  onProgress?(progress: Progress): void;
  /** Starts a thread that calls `catchUpFullText` while this one reads, and returns the function that stops it. */
  startHelper?(): () => Promise<void>;
}

export interface Indexer {
  /** Everything, newest first: the list, then messages, then full text. */
  catchUp(options?: { fullText?: boolean }): Promise<void>;
  /** Only the full text of what has been read, which another thread can do while this one reads. */
  catchUpFullText(): Promise<void>;
  /** One session and its subagents, without waiting for any other. */
  catchUpSession(session: IndexedSession, options?: { fullText?: boolean }): Promise<IndexedSession>;
  /** Like `findSessions`, for sessions that are not indexed yet too. A single match is caught up. */
  catchUpNamed(name: string, options?: { fullText?: boolean }): Promise<IndexedSession[]>;
  catchUpFile(file: string): Promise<IndexedSession[]>;
  /** The few sessions of each agent that changed last, without waiting for a backlog. */
  catchUpLatest(): Promise<void>;
  /** Reads every source again. Numbers, titles and sessions that their agent deleted all stay. */
  rebuild(signal?: AbortSignal): Promise<void>;
  /** Catches up, then keeps up with the disk until it is stopped. */
  follow(onError: (error: unknown) => void): Following;
}

/** Any number of indexers, in any number of processes, may work on one index. */
export function createIndexer(index: Index, options: IndexerOptions): Indexer {
  const { readers, extraFolders, onChange, onProgress, startHelper, ...finders } = options;
  const stopping = new AbortController();
  const pause = pacer(stopping.signal);
  const changedRefs = new Set<string>();
  let progress: Progress = { stage: 'idle', done: 0, total: 0, polling: false };
  let noticedAt = 0;
  let staging = 0;
  let rebuilds = 0;

  function notice(): void {
    noticedAt = performance.now();
    if (changedRefs.size > 0) onChange?.([...changedRefs]);
    changedRefs.clear();
  }

  function setProgress(next: Partial<Progress>): void {
    const isNews = next.stage === 'idle' || next.stage !== progress.stage || performance.now() - noticedAt >= NOTICE_MS;
    progress = { ...progress, ...next };
    if (!isNews) return;
    notice();
    onProgress?.(progress);
  }

  const reporter =
    (stage: Progress['stage']): Report =>
    (done, total) => {
      if (rebuilds === 0 || stage === 'rebuilding') setProgress({ stage, done, total });
    };

  const roots = (): Place[] =>
    readers.flatMap((reader) => [...new Set(reader.roots(extraFolders()))].map((root) => ({ reader, root })));

  /** Runs a job, and returns the rows that it changed. */
  async function run(job: (work: Work) => Promise<void>): Promise<number[]> {
    const rowIds = new Set<number>();
    const changed: Work['changed'] = ({ rowId, ref }) => {
      rowIds.add(rowId);
      changedRefs.add(ref);
      if (performance.now() - noticedAt >= NOTICE_MS && progress.stage === 'idle') notice();
    };
    try {
      if (!index.readOnly || index.isCopy) await job({ index, finders, changed, pause });
      return [...rowIds];
    } finally {
      notice();
    }
  }

  async function staged(...stages: ((work: Work) => Promise<void>)[]): Promise<void> {
    staging++;
    try {
      for (const stage of stages) await run(stage);
    } finally {
      if (--staging === 0) setProgress({ stage: 'idle', done: 0, total: 0 });
    }
  }

  const readAll = (work: Work): Promise<void> => refresh(work, roots(), reporter('reading'));
  const searchAll = (work: Work): Promise<void> =>
    makeSearchable(work, unsearchableSessions(index), reporter('searching'));

  async function readWithHelp(work: Work): Promise<void> {
    const stale = staleSources(work, roots());
    const bytes = stale.reduce((sum, { source }) => sum + (source.bytes > HELPED_BYTES ? 0 : source.bytes), 0);
    const stopHelper = bytes > HELPED_BYTES && !index.isCopy ? startHelper?.() : undefined;
    await readSources(work, stale, reporter('reading')).finally(stopHelper);
  }

  async function reread(work: Work, signal: AbortSignal | undefined): Promise<void> {
    rebuilds++;
    try {
      await rereadAll(work, roots(), reporter('rebuilding'), signal);
    } finally {
      rebuilds--;
    }
  }

  const catchUp: Indexer['catchUp'] = ({ fullText = true } = {}) =>
    fullText ? staged(readWithHelp, searchAll) : staged(readAll);

  const catchUpSession: Indexer['catchUpSession'] = async (session, { fullText = false } = {}) => {
    await run((work) => refreshSession(work, roots(), readers, session));
    if (fullText) await run((work) => makeSearchable(work, rowIdsWithSubagents(work, session)));
    return getSession(index, session) ?? session;
  };

  return {
    catchUp,
    catchUpSession,
    catchUpFullText: () => staged(searchAll),
    async catchUpNamed(name, options) {
      await run((work) => discover(work, roots(), name));
      const [only, ...others] = findSessions(index, name);
      if (!only) return [];
      return others.length > 0 ? [only, ...others] : [await catchUpSession(only, options)];
    },
    catchUpLatest: async () => void (await run((work) => refreshLatest(work, roots()))),
    async catchUpFile(file) {
      const places = placesOfFile(roots(), readers, file);
      await run((work) => refresh(work, places));
      return sessionsInFile(index, places[0]?.path ?? file);
    },
    rebuild: (signal) => staged((work) => reread(work, signal), readWithHelp, searchAll),
    follow: (onError) =>
      follow({
        index,
        roots,
        stopping,
        onError,
        catchUp,
        async refresh(places) {
          const rowIds = await run((work) => refresh(work, places));
          await run((work) => makeSearchable(work, rowIds));
        },
        onPolling() {
          progress = { ...progress, polling: true };
          onProgress?.(progress);
        },
      }),
  };
}
