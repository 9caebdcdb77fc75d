import { and, eq, getTableColumns, gte, inArray, isNull, notExists, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type { HandoffRow } from './handoff-rows.ts';
import { handoffs, reports } from './schema.ts';

export type ReportRow = typeof reports.$inferSelect;

/** What children send to their parents: messages along the way, and a report at the end. */
export interface ReportRows {
  add(report: Pick<ReportRow, 'handoffId' | 'kind' | 'ending' | 'text'>): void;
  remove(id: number): void;
  /** Oldest first, like every list here. */
  of(handoffId: string): ReportRow[];
  /** `parentId` is the agent's own id, which is all that a hook knows. */
  undelivered(parentId: string): ReportRow[];
  setDelivered(ids: number[], deliveredAt: number | null): void;
  /** The handoffs that were started, are to report back, and have not done so since they ended. */
  awaited(): HandoffRow[];
}

export function reportRows(db: BetterSQLite3Database): ReportRows {
  const finalReport = and(
    eq(reports.handoffId, handoffs.id),
    eq(reports.kind, 'report'),
    gte(reports.createdAt, handoffs.endedAt),
  );
  // Prepared, since the dashboard asks every second.
  const awaited = db
    .select()
    .from(handoffs)
    .where(
      and(
        inArray(handoffs.status, ['running', 'completed', 'interrupted', 'failed']),
        sql`json_extract(${handoffs.target}, '$.reportBack')`,
        notExists(db.select({ id: reports.id }).from(reports).where(finalReport)),
      ),
    )
    .orderBy(handoffs.createdAt)
    .prepare();
  return {
    add: (report) =>
      void db
        .insert(reports)
        .values({ ...report, createdAt: Date.now() })
        .run(),
    remove: (id) => void db.delete(reports).where(eq(reports.id, id)).run(),
    of: (handoffId) => db.select().from(reports).where(eq(reports.handoffId, handoffId)).orderBy(reports.id).all(),
    undelivered: (parentId) =>
      db
        .select(getTableColumns(reports))
        .from(reports)
        .innerJoin(handoffs, eq(handoffs.id, reports.handoffId))
        .where(and(eq(handoffs.sourceId, parentId), isNull(reports.deliveredAt)))
        .orderBy(reports.id)
        .all(),
    setDelivered: (ids, deliveredAt) =>
      void db.update(reports).set({ deliveredAt }).where(inArray(reports.id, ids)).run(),
    awaited: () => awaited.all(),
  };
}
