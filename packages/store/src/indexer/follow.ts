import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Index } from '../open-index.ts';
import { placesOfPath } from './one-session.ts';
import type { Place } from './survey.ts';
import { type Watch, watchRoot } from './watch.ts';

/** An agent writes a turn as several rows in quick succession. */
const SETTLE_MS = 30;
const TICK_MS = 500;
/** Files that changed this recently are polled too: macOS reports no change to a file while it is held open. */
const ACTIVE_MS = 60 * 60_000;
const MAX_ACTIVE_FILES = 16;
/** A full comparison catches what no watcher reports, as on a network mount. It runs less often the longer it takes. */
const RESCAN = { minMs: 30_000, restPerWork: 1000 };
const POLLING_RESCAN = { minMs: 1000, restPerWork: 120 };
/** The first sessions are listed before the watcher starts its own walk of the folders. */
const WATCH_DELAY_MS = 3000;

export interface Following {
  /** Looks at everything again, as after the extra folders have changed. */
  rescan(): void;
  stop(): Promise<void>;
}

interface Follower {
  index: Index;
  roots(): Place[];
  stopping: AbortController;
  catchUp(): Promise<void>;
  /** Reads what changed in these places, and makes it searchable. */
  refresh(places: Place[]): Promise<void>;
  onPolling(): void;
  onError(error: unknown): void;
}

function stampOf(path: string, of: 'content' | 'identity'): string | undefined {
  try {
    const { ino, birthtimeMs, size, mtimeMs } = statSync(path);
    return of === 'content' ? `${size}:${mtimeMs}` : `${ino}:${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

interface SerialJob {
  ask(): void;
  current(): Promise<void> | undefined;
}

/** Runs a job when asked, never twice at once; asking during a run makes one more. */
function serially(job: () => Promise<void>, onError: (error: unknown) => void): SerialJob {
  let running: Promise<void> | undefined;
  let asked = false;
  async function loop(): Promise<void> {
    while (asked) {
      asked = false;
      await job().catch(onError);
    }
    running = undefined;
  }
  return {
    ask(): void {
      asked = true;
      running ??= loop();
    },
    current: () => running,
  };
}

export function follow({ index, roots, stopping, catchUp, refresh, onPolling, onError }: Follower): Following {
  const { signal } = stopping;
  const report = (error: unknown): void => (signal.aborted ? undefined : onError(error));
  const watches = new Map<string, Promise<Watch>>();
  const changedPaths = new Set<string>();
  const activeFiles = index.sqlite
    .prepare<[number, number], string>(
      'select distinct file from sessions where updated_at > ? and not gone order by updated_at desc limit ?',
    )
    .pluck();
  let activeStamps = new Map<string, string | undefined>();
  let polling = false;
  let nextRescanAt = Number.POSITIVE_INFINITY;
  let watchFrom = performance.now() + WATCH_DELAY_MS;

  // A change does not queue behind a long catch-up: the two take turns.
  const changes = serially(async () => {
    await sleep(SETTLE_MS, undefined, { signal });
    const known = roots();
    const places = [...changedPaths].flatMap((path) => placesOfPath(known, path));
    changedPaths.clear();
    await refresh(places);
  }, report);

  const rescans = serially(async () => {
    const startedAt = performance.now();
    nextRescanAt = Number.POSITIVE_INFINITY;
    try {
      await catchUp();
    } finally {
      const { minMs, restPerWork } = polling ? POLLING_RESCAN : RESCAN;
      // A catch-up that had much to read says nothing of how long a comparison takes.
      const workMs = Math.min(performance.now() - startedAt, TICK_MS);
      nextRescanAt = performance.now() + Math.max(minMs, workMs * restPerWork);
      watchFrom = 0;
    }
  }, report);

  function onPath(path: string): void {
    changedPaths.add(path);
    changes.ask();
  }

  async function closeWatch(key: string): Promise<void> {
    const watch = watches.get(key);
    watches.delete(key);
    await (await watch)?.close();
  }

  function onExhausted(): void {
    if (polling) return;
    polling = true;
    onPolling();
    for (const key of watches.keys()) closeWatch(key).catch(report);
    rescans.ask();
  }

  /** Roots come and go: an agent is installed, a disk is mounted, a folder is deleted and made again. */
  function watchRoots(): void {
    const present = new Map<string, Place>();
    for (const place of roots()) {
      const identity = stampOf(place.root, 'identity');
      if (identity) present.set(`${place.reader.agent} ${place.root} ${identity}`, place);
    }
    for (const key of watches.keys()) {
      if (present.has(key)) continue;
      closeWatch(key).catch(report);
      rescans.ask();
    }
    for (const [key, place] of present) {
      if (!watches.has(key)) watches.set(key, watchRoot(place, { onPath, onReady: rescans.ask, onExhausted }));
    }
  }

  function pollActiveFiles(): void {
    const files = activeFiles.all(Date.now() - ACTIVE_MS, MAX_ACTIVE_FILES);
    const stamps = new Map(
      files.map((file) => [file, `${stampOf(file, 'content')} ${stampOf(`${file}-wal`, 'content')}`]),
    );
    for (const [file, stamp] of stamps) if (activeStamps.get(file) !== stamp) onPath(file);
    activeStamps = stamps;
  }

  function tick(): void {
    try {
      if (!polling && performance.now() >= watchFrom) watchRoots();
      if (performance.now() >= nextRescanAt) rescans.ask();
      pollActiveFiles();
    } catch (error) {
      report(error);
    }
  }

  const timer = setInterval(tick, TICK_MS);
  rescans.ask();
  rescans.current()?.then(() => signal.aborted || tick());

  return {
    rescan: rescans.ask,
    async stop() {
      stopping.abort();
      clearInterval(timer);
      await Promise.all([...watches.keys()].map(closeWatch));
      await Promise.all([changes.current(), rescans.current()]);
    },
  };
}
