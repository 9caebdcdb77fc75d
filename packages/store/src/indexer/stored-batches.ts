import type { Json } from '@baton/session';
import { type Index, perIndex } from '../open-index.ts';
import { createNumbering, type Numbering } from './numbering.ts';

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
  after: sqlite.prepare<[number, number], { position: number; keys: Buffer; steps: string }>(
    'select position, keys, packed_steps as steps from batches where session = ? and position > ? order by position limit 1',
  ),
  dropKeyless: sqlite.prepare<[number]>('delete from batches where session = ? and length(keys) = 0'),
  dropSteps: sqlite.prepare<[number]>(
    "update batches set packed_steps = '[]' where session = ? and packed_steps != '[]'",
  ),
}));

export function storeBatch(index: Index, session: number, position: number, keys: Buffer, steps: Json[]): void {
  if (keys.length > 0 || steps.length > 0) statements(index).insert.run(session, position, keys, JSON.stringify(steps));
}

export const storedKeys = (index: Index, session: number): Buffer[] => statements(index).keys.all(session);

export const storedNumbering = (index: Index, session: number): Numbering =>
  createNumbering(storedKeys(index, session));

export function storedSteps(index: Index, session: number, fromPosition: number): Json[] {
  const steps: Json[] = [];
  for (const batch of statements(index).steps.iterate(session, fromPosition)) {
    for (const step of JSON.parse(batch)) steps.push(step);
  }
  return steps;
}

export function batchAfter(index: Index, session: number, position: number): StoredBatch | undefined {
  const batch = statements(index).after.get(session, position);
  return batch && { ...batch, steps: JSON.parse(batch.steps) };
}

/** The keys stay, so that messages keep their numbers. */
export function dropSteps(index: Index, session: number): void {
  statements(index).dropKeyless.run(session);
  statements(index).dropSteps.run(session);
}
