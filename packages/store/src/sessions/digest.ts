import type { Message } from '@baton/session';
import { and, desc, eq, gte, isNotNull, isNull, sql } from 'drizzle-orm';
import { type Trailing, trailHistory } from '../indexer/trail.ts';
import { atomically, type Index } from '../open-index.ts';
import { digests, type SessionRow, sessions } from '../schema.ts';
import { matching } from './filter.ts';
import { sessionAt } from './lookup.ts';
import { type IndexedSession, selectSessions } from './session.ts';

/** A shorter session is read again in less time than a user notices. */
const MIN_DIGESTED_MESSAGES = 500;

type Stored = Pick<SessionRow, 'rowId'>;

const basisOf = ({ revision }: SessionRow, version: string): string => `${revision} ${version}`;

function keep(index: Index, session: SessionRow, version: string, value: unknown): void {
  const basis = basisOf(session, version);
  const save = index.orm
    .insert(digests)
    .values({ session: session.rowId, basis, value })
    .onConflictDoUpdate({ target: digests.session, set: { basis, value: sql`excluded.value` } });
  try {
    atomically(index, () => sessionAt(index, session.rowId)?.revision === session.revision && save.run());
  } catch {
    // The disk is full or read-only. That only costs time, the next time.
  }
}

/** What `digestOf` made, unless the session's messages or `version` have changed since. */
export function keptDigest<T>(index: Index, { rowId }: Stored, version: string): T | undefined {
  const session = sessionAt(index, rowId);
  const isCurrent = session && and(eq(digests.session, rowId), eq(digests.basis, basisOf(session, version)));
  return isCurrent && (index.orm.select({ value: digests.value }).from(digests).where(isCurrent).get()?.value as T);
}

/** What `make` works out from a session's messages, as JSON. It is made again once they, or `version`, change. */
export function digestOf<T>(index: Index, { rowId }: Stored, version: string, make: () => T): T {
  const session = sessionAt(index, rowId);
  if (!session || session.messageCount < MIN_DIGESTED_MESSAGES) return make();
  const kept = keptDigest<T>(index, session, version);
  if (kept) return kept;
  const value = make();
  keep(index, session, version, value);
  return value;
}

/** Makes a digest while another process reads the session, and keeps it for `digestOf`. It throws if it cannot. */
export function digestWhileRead(
  index: Index,
  { rowId }: Stored,
  version: string,
  trailing: Trailing,
  make: (history: Iterable<Message>) => unknown,
): void {
  let session: SessionRow | undefined;
  function* history(): Generator<Message> {
    session = yield* trailHistory(index, rowId, trailing);
  }
  const value = make(history());
  if (session) keep(index, session, version, value);
}

/** The newest session of this size or more that has been read only in part. */
export const halfReadSession = (index: Index, minBytes: number): IndexedSession | undefined =>
  selectSessions(index)
    .where(and(gte(sessions.bytes, minBytes), isNull(sessions.stamp), eq(sessions.gone, false)))
    .orderBy(desc(sessions.modifiedAt))
    .get();

/** Of the newest few long sessions that have been read to their end, those without a current digest. */
export function undigestedSessions(
  index: Index,
  version: string,
  { minMessages, newest }: { minMessages: number; newest: number },
): IndexedSession[] {
  const keptBasis = ({ rowId }: Stored): string | undefined =>
    index.orm.select({ basis: digests.basis }).from(digests).where(eq(digests.session, rowId)).get()?.basis;
  return selectSessions(index)
    .where(and(gte(sessions.messageCount, minMessages), isNotNull(sessions.stamp), matching({})))
    .orderBy(desc(sessions.updatedAt))
    .limit(newest)
    .all()
    .filter((session) => keptBasis(session) !== basisOf(session, version));
}
