import type { Json } from '@baton/session';
import { type Index, perIndex } from '../open-index.ts';
import { countKeys, createNumbering, KEY_BYTES, type Numbering } from './numbering.ts';

export interface StoredBatch {
  position: number;
  keys: Buffer;
  steps: Json[];
}

const statements = perIndex(({ sqlite }) => ({
  insert: sqlite.prepare<[number, number, Buffer, string]>(
    'insert into batches (session, position, keys, packed_steps) values (?, ?, ?, ?)',
  ),
  keys: sqlite.prepare<[number], Buffer>('select keys from batches where session = ? order by position').pluck(),
  steps: sqlite
    .prepare<[number, number], string>(
      'select packed_steps from batches where session = ? and position >= ? order by position',
    )
    .pluck(),
  placedKeys: sqlite.prepare<[number], Omit<StoredBatch, 'steps'>>(
    'select position, keys from batches where session = ? order by position',
  ),
  saveKeys: sqlite.prepare<[Buffer, number, number]>('update batches set keys = ? where session = ? and position = ?'),
  dropKeyless: sqlite.prepare<[number]>('delete from batches where session = ? and length(keys) = 0'),
  dropSteps: sqlite.prepare<[number]>(
    "update batches set packed_steps = '[]' where session = ? and packed_steps != '[]'",
  ),
}));

export function storeBatch(index: Index, session: number, position: number, keys: Buffer, steps: Json[]): void {
  if (keys.length > 0 || steps.length > 0) statements(index).insert.run(session, position, keys, JSON.stringify(steps));
}

export const storedKeys = (index: Index, session: number): Buffer[] => statements(index).keys.all(session);

/** `hashes` holds the new keys by message number. */
export function replaceKeys(index: Index, session: number, hashes: Map<number, number>): void {
  const { placedKeys, saveKeys } = statements(index);
  let first = 1;
  for (const { position, keys } of hashes.size > 0 ? placedKeys.all(session) : []) {
    const within = [...hashes].filter(([n]) => n >= first && n < first + countKeys(keys));
    for (const [n, hash] of within) keys.writeDoubleLE(hash, (n - first) * KEY_BYTES);
    if (within.length > 0) saveKeys.run(keys, session, position);
    first += countKeys(keys);
  }
}

export const storedNumbering = (index: Index, session: number): Numbering =>
  createNumbering(storedKeys(index, session));

export function storedSteps(index: Index, session: number, fromPosition: number): Json[] {
  const steps: Json[] = [];
  for (const batch of statements(index).steps.iterate(session, fromPosition)) {
    for (const step of JSON.parse(batch)) steps.push(step);
  }
  return steps;
}

/** The keys stay, so that messages keep their numbers. */
export function dropSteps(index: Index, session: number): void {
  statements(index).dropKeyless.run(session);
  statements(index).dropSteps.run(session);
}
