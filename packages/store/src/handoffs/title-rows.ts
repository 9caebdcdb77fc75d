import type { SessionKey } from '@baton/session';
import { and, eq } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { titles } from './schema.ts';

export type TitleRow = typeof titles.$inferSelect;
export type TitleChange = Partial<Omit<TitleRow, 'agent' | 'sessionId'>>;

export interface TitleRows {
  get(session: SessionKey): TitleRow | undefined;
  all(): TitleRow[];
  /** What the change leaves out stays as it was. */
  put(session: SessionKey, change: TitleChange): TitleRow;
  remove(session: SessionKey): void;
}

export function titleRows(db: BetterSQLite3Database): TitleRows {
  const ofSession = ({ agent, id }: SessionKey) => and(eq(titles.agent, agent), eq(titles.sessionId, id));
  return {
    get: (session) => db.select().from(titles).where(ofSession(session)).get(),
    all: () => db.select().from(titles).all(),
    put: ({ agent, id }, change) =>
      db
        .insert(titles)
        .values({ ...change, agent, sessionId: id })
        .onConflictDoUpdate({ target: [titles.agent, titles.sessionId], set: change })
        .returning()
        .get(),
    remove: (session) => void db.delete(titles).where(ofSession(session)).run(),
  };
}
