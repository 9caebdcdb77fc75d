import { join, sep } from 'node:path';
import { and, count, isNotNull, not, sql } from 'drizzle-orm';
import type { Index } from '../open-index.ts';
import { sessions, unreadableFiles } from '../schema.ts';
import { matching } from './filter.ts';

export interface IndexStatus {
  /** Those with a conversation, subagents included. */
  sessions: number;
  messages: number;
  skipped: { file: string; reason: string }[];
}

export function indexStatus({ orm }: Index): IndexStatus {
  const totals = orm
    .select({ sessions: count(), messages: sql<number>`coalesce(sum(message_count), 0)` })
    .from(sessions)
    .where(matching({}))
    .get();
  const skipped = orm
    .select({ file: sessions.file, reason: sql<string>`problem` })
    .from(sessions)
    .where(and(isNotNull(sessions.problem), not(sessions.gone)))
    .union(orm.select().from(unreadableFiles))
    .all();
  return { sessions: 0, messages: 0, ...totals, skipped };
}

/** Whether any session was read from below a folder, be it only a copy of one that is listed already. */
export function hasSessionsIn({ orm }: Index, folder: string): boolean {
  const below = sql`instr(file, ${join(folder, sep)}) = 1`;
  return orm.select({ file: sessions.file }).from(sessions).where(below).get() !== undefined;
}
