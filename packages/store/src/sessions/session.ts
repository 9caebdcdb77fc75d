import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { Index } from '../open-index.ts';
import { type SessionRow, sessions } from '../schema.ts';
import type { FoundSecret } from './secrets.ts';

export type IndexedSession = SessionRow & {
  /** The first that it has of its four titles. Not masked. */
  title: string;
  /** The session's secrets that stand in that title. */
  titleSecrets: FoundSecret[];
  subagentCount: number;
};

export const TITLE_SQL = 'coalesce(renamed_title, agent_title, suggested_title, fallback_title)';

const title = sql<string>`${sql.raw(TITLE_SQL)}`;

const titleSecrets = sql`(
  select json_group_array(json_object('value', value, 'label', label)) from secrets
  where session = row_id and instr(${title}, value))`.mapWith((json: string): FoundSecret[] => JSON.parse(json));

const subagentCount = sql<number>`(
  select count(*) from sessions child
  where child.parent_id = sessions.id and child.agent = sessions.agent
    and child.parent_kind = 'subagent' and not child.shadowed and not child.empty)`;

export const selectSessions = ({ orm }: Index) =>
  orm.select({ ...getTableColumns(sessions), title, titleSecrets, subagentCount }).from(sessions);

/** Clocks differ a little between machines. */
const CLOCK_SKEW_MS = 5 * 60_000;

export const latestPlausibleTime = (): number => Date.now() + CLOCK_SKEW_MS;

/** What "newest" goes by. A session dated in the future is of an unknown age, and comes last. */
export const recencyOf = ({ updatedAt }: Pick<SessionRow, 'updatedAt'>): number =>
  updatedAt > latestPlausibleTime() ? 0 : updatedAt;

/** The same order in SQL. */
export const newestFirst = (): SQL => sql`updated_at > ${latestPlausibleTime()}, updated_at desc, row_id desc`;
