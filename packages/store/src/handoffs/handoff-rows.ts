import type { SessionKey } from '@baton/session';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { handoffs } from './schema.ts';

export type HandoffRow = typeof handoffs.$inferSelect;

type Columns = Omit<typeof handoffs.$inferInsert, 'kind' | 'createdAt' | 'updatedAt'>;

/** A resume or a fork reopens a session as it is, so it has nothing that shapes a brief. */
const NO_SHAPE = { mode: 'transcript', budget: 0, maxToolOutput: 0 } as const;

export type NewHandoff =
  (Columns & { kind: 'handoff' }) | (Omit<Columns, keyof typeof NO_SHAPE> & { kind: 'resume' | 'fork' });

export type LifecycleChange = Partial<Omit<HandoffRow, 'id'>>;
export type HandoffChange = Omit<LifecycleChange, 'status'>;

export interface HandoffRows {
  add(handoff: NewHandoff): HandoffRow;
  get(id: string): HandoffRow | undefined;
  /** Newest first, like every list here. */
  all(): HandoffRow[];
  withStatus(...statuses: HandoffRow['status'][]): HandoffRow[];
  from(source: SessionKey): HandoffRow[];
  /** Those that name this session as their child: the one that started it, and those that it picked up. */
  into(child: SessionKey): HandoffRow[];
  /** Those that a process is running or preparing, or was when it was killed. */
  withProcess(): HandoffRow[];
  /** The changed row, or undefined if there is none. */
  update(id: string, change: HandoffChange): HandoffRow | undefined;
  /** The same, with its status. Only the lifecycle's `transition` calls this. */
  move(id: string, change: LifecycleChange): HandoffRow | undefined;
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
  const withProcess = newestFirst()
    .where(sql`runner_pid is not null or status = 'running' or taken ->> 'maker' is not null`)
    .prepare();
  const move: HandoffRows['move'] = (id, change) =>
    db
      .update(handoffs)
      .set({ ...change, updatedAt: Date.now() })
      .where(eq(handoffs.id, id))
      .returning()
      .get();
  return {
    add(handoff) {
      const now = Date.now();
      return db
        .insert(handoffs)
        .values({ ...NO_SHAPE, ...handoff, createdAt: now, updatedAt: now })
        .returning()
        .get();
    },
    get: (id) => byId.get({ id }),
    all: () => newestFirst().all(),
    withStatus: (...statuses) => newestFirst().where(inArray(handoffs.status, statuses)).all(),
    from: ({ agent, id }) => bySource.all({ agent, id }),
    into: ({ agent, id }) => byChild.all({ agent, id }),
    withProcess: () => withProcess.all(),
    update: move,
    move,
    remove(id) {
      db.delete(handoffs).where(eq(handoffs.id, id)).run();
    },
  };
}
