import type { Baton } from '../baton.ts';
import { keyOf } from '../sessions/lineage.ts';
import { runningSessions } from '../sessions/running-sessions.ts';
import { every, onChangeOf, stopAll } from '../system/timers.ts';
import type { EventHub } from './events.ts';

const DATABASE_POLL_MS = 400;
const RUNNING_POLL_MS = 3000;

/**
 * Tells open pages what the server did not do itself: what commands in other processes stored, and which agents
 * started or stopped. Returns the function that stops it.
 */
export function watchOutsideChanges(baton: Baton, events: EventHub, onError: (error: unknown) => void): () => void {
  const everything = (): void => {
    events.notify({ kind: 'handoffs' });
    events.notify({ kind: 'sessions' });
  };
  const watch = (ms: number, read: () => string | number): (() => void) => {
    const look = onChangeOf(read, everything);
    return every(ms, () => events.listeners() > 0 && look(), onError);
  };
  const running = (): string => runningSessions(baton).map(keyOf).sort().join();
  return stopAll([watch(DATABASE_POLL_MS, baton.store.foreignChanges), watch(RUNNING_POLL_MS, running)]);
}

/** Tells open pages what this process wrote. Returns the function that stops it. */
export const announceOwnChanges = ({ store }: Baton, events: EventHub): (() => void) =>
  store.onChange((tables) => {
    if (tables.has('handoffs') || tables.has('jobs') || tables.has('reports')) events.notify({ kind: 'handoffs' });
    if (tables.has('titles') || tables.has('reports')) events.notify({ kind: 'sessions' });
    if (tables.has('settings')) events.notify({ kind: 'settings' });
  });
