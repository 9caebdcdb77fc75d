import { and, eq, sql } from 'drizzle-orm';
import type { Index } from '../open-index.ts';
import { digests, type SessionRow } from '../schema.ts';
import { sessionAt } from './lookup.ts';

/** A shorter session is read again in less time than a user notices. */
const MIN_DIGESTED_MESSAGES = 500;

function keep({ orm }: Index, digest: typeof digests.$inferInsert): void {
  try {
    const set = { basis: digest.basis, value: sql`excluded.value` };
    orm.insert(digests).values(digest).onConflictDoUpdate({ target: digests.session, set }).run();
  } catch {
    // The disk is full or read-only. That only costs time, the next time.
  }
}

/** What `make` works out from a session's messages, as JSON. It is made again once they, or `version`, change. */
export function digestOf<T>(index: Index, { rowId }: Pick<SessionRow, 'rowId'>, version: string, make: () => T): T {
  const session = sessionAt(index, rowId);
  if (!session || session.messageCount < MIN_DIGESTED_MESSAGES) return make();
  const basis = `${session.revision} ${version}`;
  const kept = index.orm
    .select({ value: digests.value })
    .from(digests)
    .where(and(eq(digests.session, rowId), eq(digests.basis, basis)))
    .get();
  if (kept) return kept.value as T;

  const value = make();
  if (sessionAt(index, rowId)?.revision === session.revision) keep(index, { session: rowId, basis, value });
  return value;
}
