import { and, eq } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { jobs } from './schema.ts';

export type JobRow = typeof jobs.$inferSelect;
export type JobKey = Pick<JobRow, 'kind' | 'subject'>;

export interface JobRows {
  /** There must be none with that key yet. */
  add(job: JobKey & Pick<JobRow, 'detail' | 'runnerPid' | 'reservedUntil'>): JobRow;
  get(key: JobKey): JobRow | undefined;
  /** Oldest first. */
  all(): JobRow[];
  update(id: number, change: Partial<Pick<JobRow, 'progress' | 'runnerPid' | 'seenAt' | 'reservedUntil'>>): void;
  remove(key: JobKey): void;
}

export function jobRows(db: BetterSQLite3Database): JobRows {
  const withKey = ({ kind, subject }: JobKey) => and(eq(jobs.kind, kind), eq(jobs.subject, subject));
  // The dashboard asks several times a second, and building a query costs more than running it.
  const oldestFirst = db.select().from(jobs).orderBy(jobs.id).prepare();
  return {
    add: (job) => db.insert(jobs).values(job).returning().get(),
    get: (key) => db.select().from(jobs).where(withKey(key)).get(),
    all: () => oldestFirst.all(),
    update: (id, change) => void db.update(jobs).set(change).where(eq(jobs.id, id)).run(),
    remove: (key) => void db.delete(jobs).where(withKey(key)).run(),
  };
}
