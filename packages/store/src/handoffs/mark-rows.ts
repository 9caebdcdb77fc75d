import type { SessionKey } from '@baton/session';
import { and, eq, ne } from 'drizzle-orm';
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3';
import { marks } from './schema.ts';

export interface MarkRows {
  get(session: SessionKey, name: string): number | undefined;
  /** False if the mark had that value already. Of several processes that set it, only one gets true. */
  change(session: SessionKey, name: string, value: number): boolean;
}

export function markRows(db: BetterSQLite3Database): MarkRows {
  return {
    get: ({ agent, id }, name) =>
      db
        .select()
        .from(marks)
        .where(and(eq(marks.agent, agent), eq(marks.sessionId, id), eq(marks.name, name)))
        .get()?.value,
    change: ({ agent, id }, name, value) =>
      db
        .insert(marks)
        .values({ agent, sessionId: id, name, value })
        .onConflictDoUpdate({
          target: [marks.agent, marks.sessionId, marks.name],
          set: { value },
          setWhere: ne(marks.value, value),
        })
        .run().changes > 0,
  };
}
