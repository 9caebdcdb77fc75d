import { foreignChanges } from '@baton/store';
import type { Baton } from '../baton.ts';
import { keyOf } from '../usecases/lineage.ts';
import { runningSessions } from '../usecases/running-sessions.ts';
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
  const whilePagesAreOpen = (look: () => void) => (): void => {
    try {
      if (events.listeners() > 0) look();
    } catch (error) {
      onError(error);
    }
  };
  const running = (): string => runningSessions(baton).map(keyOf).sort().join();
  const timers = [
    setInterval(whilePagesAreOpen(onChangeOf(baton.store.foreignChanges, everything)), DATABASE_POLL_MS),
    setInterval(
      whilePagesAreOpen(
        onChangeOf(
          () => foreignChanges(baton.index),
          () => events.notify({ kind: 'sessions' }),
        ),
      ),
      RUNNING_POLL_MS,
    ),
    setInterval(whilePagesAreOpen(onChangeOf(running, everything)), RUNNING_POLL_MS),
  ];
  return () => timers.forEach(clearInterval);
}
