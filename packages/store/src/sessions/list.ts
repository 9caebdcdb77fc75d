import { and, count, desc, eq, inArray, isNotNull, max, type SQL, sql } from 'drizzle-orm';
import type { Index } from '../open-index.ts';
import { sessions } from '../schema.ts';
import { matching, type SessionFilter } from './filter.ts';
import { type IndexedSession, newestFirst, selectSessions } from './session.ts';

const MAX_MODELS = 20;

/** A subagent sits under its parent. One whose parent is unknown would have nowhere to be seen. */
const topLevel = sql`(parent_kind is not 'subagent' or not exists (
  select 1 from sessions parent where parent.id = sessions.parent_id and parent.agent = sessions.agent))`;

export const listed = (filter: SessionFilter): SQL | undefined => and(matching(filter), topLevel);

export const countSessions = ({ orm }: Index, filter: SessionFilter): number =>
  orm.select({ total: count() }).from(sessions).where(listed(filter)).get()?.total ?? 0;

export function listSessions(
  index: Index,
  filter: SessionFilter,
  { limit, offset = 0 }: { limit: number; offset?: number },
): { sessions: IndexedSession[]; total: number } {
  const rowIds = index.orm.select({ rowId: sessions.rowId }).from(sessions).where(listed(filter));
  const page = inArray(sessions.rowId, rowIds.orderBy(newestFirst()).limit(limit).offset(offset));
  return {
    sessions: selectSessions(index).where(page).orderBy(newestFirst()).all(),
    total: countSessions(index, filter),
  };
}

/** The most recently used first. */
export const modelsUsed = ({ orm }: Index, agent: string): string[] =>
  orm
    .select({ model: sessions.model })
    .from(sessions)
    .where(and(eq(sessions.agent, agent), isNotNull(sessions.model)))
    .groupBy(sessions.model)
    .orderBy(desc(max(sessions.updatedAt)))
    .limit(MAX_MODELS)
    .all()
    .flatMap(({ model }) => model ?? []);

/** When each agent's latest session was active. */
export const lastUses = ({ orm }: Index): Map<string, number | null> =>
  new Map(
    orm
      .select({ agent: sessions.agent, at: max(sessions.updatedAt) })
      .from(sessions)
      .groupBy(sessions.agent)
      .all()
      .map(({ agent, at }) => [agent, at]),
  );
