import type { SessionKey } from '@baton/session';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { handoffs } from './schema.ts';

export type HandoffRow = typeof handoffs.$inferSelect;
export type NewHandoff = Omit<typeof handoffs.$inferInsert, 'createdAt' | 'updatedAt'>;
export type HandoffChange = Partial<Omit<HandoffRow, 'id'>>;

/** What must still be true for a change to be made. This is how processes that share the file take turns. */
export interface Expectation {
  status?: HandoffRow['status'][];
  version?: number;
}

export interface HandoffRows {
  add(handoff: NewHandoff): HandoffRow;
  get(id: string): HandoffRow | undefined;
  /** Newest first, like every list here. */
  all(): HandoffRow[];
  withStatus(...statuses: HandoffRow['status'][]): HandoffRow[];
  from(source: SessionKey): HandoffRow[];
  /** The handoff that Baton assigned this session's id in. */
  thatStarted(child: SessionKey): HandoffRow | undefined;
  /** The changed row, or undefined if the expectation did not hold. */
  update(id: string, change: HandoffChange, expected?: Expectation): HandoffRow | undefined;
  remove(id: string): void;
}

export function handoffRows(db: BetterSQLite3Database): HandoffRows {
  const newestFirst = () => db.select().from(handoffs).orderBy(desc(handoffs.createdAt));
  const [agent, id] = [sql.placeholder('agent'), sql.placeholder('id')];
  // Prepared, since a list asks these for each of its sessions.
  const byId = db.select().from(handoffs).where(eq(handoffs.id, id)).prepare();
  const bySource = newestFirst()
    .where(and(eq(handoffs.sourceAgent, agent), eq(handoffs.sourceId, id)))
    .prepare();
  const byChild = newestFirst()
    .where(and(eq(handoffs.childAgent, agent), eq(handoffs.childId, id)))
    .prepare();
  return {
    add(handoff) {
      const now = Date.now();
      return db
        .insert(handoffs)
        .values({ ...handoff, createdAt: now, updatedAt: now })
        .returning()
        .get();
    },
    get: (id) => byId.get({ id }),
    all: () => newestFirst().all(),
    withStatus: (...statuses) => newestFirst().where(inArray(handoffs.status, statuses)).all(),
    from: ({ agent, id }) => bySource.all({ agent, id }),
    thatStarted: ({ agent, id }) => byChild.get({ agent, id }),
    update: (id, change, { status, version } = {}) =>
      db
        .update(handoffs)
        .set({ ...change, updatedAt: Date.now() })
        .where(
          and(
            eq(handoffs.id, id),
            status && inArray(handoffs.status, status),
            version === undefined ? undefined : eq(handoffs.version, version),
          ),
        )
        .returning()
        .get(),
    remove(id) {
      db.delete(handoffs).where(eq(handoffs.id, id)).run();
    },
  };
}
