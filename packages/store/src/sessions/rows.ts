import type { SessionKey } from '@baton/session';
import { and, between, desc, eq, getTableColumns, not, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { messageIdRange } from '../ids.ts';
import { type Index, perIndex } from '../open-index.ts';
import {
  batches,
  digests,
  messages,
  type Reading,
  readings,
  type SessionRow,
  secrets,
  sessions,
  touchedFiles,
} from '../schema.ts';

/** Inserts or replaces a whole row. */
function prepareSave(
  { orm }: Index,
  table: SQLiteTable,
  target: SQLiteColumn,
): { run(row: Record<string, unknown>): unknown } {
  const columns = Object.entries(getTableColumns(table));
  const changeable = columns.filter(([, column]) => column !== target);
  return orm
    .insert(table)
    .values(Object.fromEntries(columns.map(([field]) => [field, sql.placeholder(field)])))
    .onConflictDoUpdate({
      target,
      set: Object.fromEntries(changeable.map(([field, { name }]) => [field, sql.raw(`excluded."${name}"`)])),
    })
    .prepare();
}

const queries = perIndex((index) => ({
  saveSession: prepareSave(index, sessions, sessions.rowId),
  saveReading: prepareSave(index, readings, readings.session),
  copies: index.orm
    .select()
    .from(sessions)
    .where(and(eq(sessions.id, sql.placeholder('id')), eq(sessions.agent, sql.placeholder('agent'))))
    .orderBy(sessions.empty, desc(sessions.updatedAt), desc(sessions.messageCount), sessions.gone, sessions.file)
    .prepare(),
  reading: index.orm
    .select()
    .from(readings)
    .where(eq(readings.session, sql.placeholder('rowId')))
    .prepare(),
  forgotten: index.sqlite.prepare<[string, string]>('select 1 from forgotten_sessions where agent = ? and id = ?'),
}));

export const isForgotten = (index: Index, { agent, id }: SessionKey): boolean =>
  queries(index).forgotten.get(agent, id) !== undefined;

export const saveSession = (index: Index, session: SessionRow): void => void queries(index).saveSession.run(session);

export const saveReading = (index: Index, reading: Reading): void => void queries(index).saveReading.run(reading);

export const readingOf = (index: Index, rowId: number): Reading | undefined => queries(index).reading.get({ rowId });

/** Makes the next reading of a source start at its beginning, and overtakes any that is under way. */
export function readFromStart({ orm }: Index, rowId: number): void {
  orm
    .update(sessions)
    .set({ stamp: null })
    .where(and(eq(sessions.rowId, rowId), not(sessions.gone)))
    .run();
  orm.update(readings).set({ cursor: null, batchCount: sql`batch_count + 1` }).where(eq(readings.session, rowId)).run();
}

/** Every source that has this id, the one most worth showing first. */
export const copiesOf = (index: Index, { agent, id }: SessionKey): SessionRow[] =>
  queries(index).copies.all({ agent, id });

export function showBestCopy(index: Index, key: SessionKey): void {
  for (const [rank, copy] of copiesOf(index, key).entries()) {
    if (copy.shadowed !== rank > 0) saveSession(index, { ...copy, shadowed: rank > 0 });
  }
}

export function removeSession({ orm }: Index, rowId: number): void {
  orm
    .delete(messages)
    .where(between(messages.id, ...messageIdRange(rowId)))
    .run();
  for (const table of [batches, readings, touchedFiles, digests, secrets])
    orm.delete(table).where(eq(table.session, rowId)).run();
  orm.delete(sessions).where(eq(sessions.rowId, rowId)).run();
}
