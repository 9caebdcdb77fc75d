import type { Message } from '@baton/session';
import type { Source } from '../sections.ts';

/** A message of the session or, with `ref`, of one that shares its brief. */
export type CitedMessage = Message & Source;

/** Where a message stands. The scan keeps these in place of texts, so that its state stays small. */
export interface Mark extends Source {
  /** How many messages, and how many of the user's, had come by then. */
  position: number;
  turn: number;
}

export interface Weighed extends Mark {
  weight: number;
  /** Of marks with the same key, one is enough. */
  key?: string;
}

/** Sets a key as the latest, and forgets the oldest beyond a limit. */
export function remember<Value>(map: Map<string, Value>, key: string, value: Value, limit: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > limit) map.delete(map.keys().next().value ?? key);
}

/** The first, and of the rest as many of the latest as of the weightiest. */
export function thinned<Entry extends Weighed>(pool: Entry[], limit: number): Entry[] {
  if (pool.length <= limit) return pool;
  const older = new Map(pool.slice(1, -limit / 2).map((entry) => [entry.key ?? entry.position, entry]));
  const best = [...older.values()].reverse().sort((a, b) => b.weight - a.weight);
  const kept = new Set([pool[0], ...best.slice(0, limit / 2 - 1), ...pool.slice(-limit / 2)]);
  return pool.filter((entry) => kept.has(entry));
}

/** Thins the pool only when it has doubled, so that the work stays linear. */
export function addTo<Entry extends Weighed>(pool: Entry[], entry: Entry, limit: number): void {
  pool.push(entry);
  if (pool.length >= 2 * limit) pool.splice(0, pool.length, ...thinned(pool, limit));
}
