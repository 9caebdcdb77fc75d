import { getTableColumns, sql } from 'drizzle-orm';
import type { Index } from '../open-index.ts';
import { type SessionRow, sessions } from '../schema.ts';

export type IndexedSession = SessionRow & {
  /** The first that it has of its four titles. Not masked. */
  title: string;
  subagentCount: number;
};

export const TITLE_SQL = 'coalesce(renamed_title, agent_title, suggested_title, fallback_title)';

const title = sql<string>`${sql.raw(TITLE_SQL)}`;

const subagentCount = sql<number>`(
  select count(*) from sessions child
  where child.parent_id = sessions.id and child.agent = sessions.agent
    and child.parent_kind = 'subagent' and not child.shadowed and not child.empty)`;

export const selectSessions = ({ orm }: Index) =>
  orm.select({ ...getTableColumns(sessions), title, subagentCount }).from(sessions);
