import { foreignChanges } from '@baton/store';
import type { Baton } from '../baton.ts';
import { keyOf } from '../sessions/lineage.ts';
import { runningSessions } from '../sessions/running-sessions.ts';
import { every, stopAll } from '../system/timers.ts';
import type { EventHub } from './events.ts';

const DATABASE_POLL_MS = 400;
const RUNNING_POLL_MS = 3000;

/** Calls back when a value differs from the last look. */
function onChangeOf(read: () => string | number, changed: () => void): () => void {
  let last = read();
  return () => {
    const now = read();
    if (now !== last) changed();
    last = now;
  };
}

/**
 * Tells open pages what the server did not do itself: what commands in other processes wrote, and which agents
 * started or stopped. Returns the function that stops it.
 */
export function watchOutsideChanges(baton: Baton, events: EventHub, onError: (error: unknown) => void): () => void {
  const everything = (): void => {
    events.notify({ kind: 'handoffs' });
    events.notify({ kind: 'sessions' });
  };
  const watch = (ms: number, read: () => string | number, changed: () => void): (() => void) => {
    const look = onChangeOf(read, changed);
    return every(ms, () => events.listeners() > 0 && look(), onError);
  };
  const indexed = (): number => foreignChanges(baton.index);
  const running = (): string => runningSessions(baton).map(keyOf).sort().join();
  return stopAll([
    watch(DATABASE_POLL_MS, baton.store.foreignChanges, everything),
    watch(RUNNING_POLL_MS, indexed, () => events.notify({ kind: 'sessions' })),
    watch(RUNNING_POLL_MS, running, everything),
  ]);
}

/** Tells open pages what this process wrote. Returns the function that stops it. */
export const announceOwnChanges = ({ store }: Baton, events: EventHub): (() => void) =>
  store.onChange((tables) => {
    if (tables.has('handoffs') || tables.has('jobs') || tables.has('reports')) events.notify({ kind: 'handoffs' });
    if (tables.has('titles') || tables.has('reports')) events.notify({ kind: 'sessions' });
  });
