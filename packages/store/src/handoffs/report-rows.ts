import { and, eq, getTableColumns, inArray, isNull, ne, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import type { HandoffRow } from './handoff-rows.ts';
import { handoffs, reports } from './schema.ts';

export type ReportRow = typeof reports.$inferSelect;

/** What children send to their parents: messages along the way, and a report at the end. And the parents' messages to them. */
export interface ReportRows {
  add(report: Pick<ReportRow, 'handoffId' | 'kind' | 'ending' | 'text'>): void;
  remove(id: number): void;
  /** Oldest first, like every list here. */
  of(handoffId: string): ReportRow[];
  /** Those that wait, and that no launch holds. `parentId` is the agent's own id, which is all that a hook knows. An update comes first. */
  undelivered(parentId: string): ReportRow[];
  /** Whether any child has a message of its parent's waiting. */
  anyForChildren(): boolean;
  setDelivered(ids: number[], deliveredAt: number): void;
  hold(ids: number[], launchId: string): void;
  heldBy(launchId: string): ReportRow[];
  /** Ends a launch's hold. With a time its reports count as delivered, and with null they wait again. */
  release(launchId: string, deliveredAt: number | null): void;
  /** The handoffs whose report is still to be written, or is held by a launch that may have been killed. */
  awaited(): HandoffRow[];
}

export function reportRows(db: BetterSQLite3Database): ReportRows {
  const awaited = db
    .select()
    .from(handoffs)
    .where(
      sql`(status = 'running' and target ->> 'reportBack')
        or id in (select subject from jobs where kind = 'report')
        or id in (select handoff_id from reports where held_by is not null)`,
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
        .where(
          and(
            eq(handoffs.sourceId, parentId),
            ne(reports.kind, 'to-child'),
            isNull(reports.deliveredAt),
            isNull(reports.heldBy),
          ),
        )
        .orderBy(ne(reports.kind, 'update'), reports.id)
        .all(),
    anyForChildren: () =>
      db
        .select({ id: reports.id })
        .from(reports)
        .where(and(eq(reports.kind, 'to-child'), isNull(reports.deliveredAt)))
        .get() !== undefined,
    setDelivered: (ids, deliveredAt) =>
      void db.update(reports).set({ deliveredAt }).where(inArray(reports.id, ids)).run(),
    hold: (ids, heldBy) => void db.update(reports).set({ heldBy }).where(inArray(reports.id, ids)).run(),
    heldBy: (launchId) => db.select().from(reports).where(eq(reports.heldBy, launchId)).all(),
    release: (launchId, deliveredAt) =>
      void db.update(reports).set({ heldBy: null, deliveredAt }).where(eq(reports.heldBy, launchId)).run(),
    awaited: () => awaited.all(),
  };
}
