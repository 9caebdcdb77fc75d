import { sql } from 'drizzle-orm';
import { type Index, perIndex } from '../open-index.ts';
import { type SessionRow, sessions } from '../schema.ts';
import { matching, type SessionFilter } from '../sessions/filter.ts';
import type { Match } from './documents.ts';

/** The sessions that pass a filter, in ascending order, or undefined if it lets all through. */
export function sessionsInScope({ orm }: Index, filter: SessionFilter): number[] | undefined {
  if (Object.values(filter).every((value) => value === undefined)) return undefined;
  // One value crosses from SQLite many times faster than thousands of rows.
  const rowIds = sql<string>`json_group_array(row_id order by row_id)`;
  return JSON.parse(orm.select({ rowIds }).from(sessions).where(matching(filter)).get()?.rowIds ?? '[]');
}

type Candidate = Pick<SessionRow, 'rowId' | 'updatedAt' | 'messageCount' | 'parentKind' | 'copiedUpTo'> & {
  /** The session that it is a fork of. */
  original: number | null;
};

export type SessionMatches<M> = Candidate & { matches: M[] };

const candidatesAmong = perIndex(({ sqlite }) =>
  sqlite.prepare<[string], Candidate>(`
    select row_id as rowId, updated_at as updatedAt, message_count as messageCount, parent_kind as parentKind,
      copied_up_to as copiedUpTo,
      case when copied_up_to > 0 then (
        select row_id from sessions parent
        where parent.id = sessions.parent_id and parent.agent = sessions.agent and not parent.shadowed
      ) end as original
    from sessions where row_id in (select value from json_each(?)) and not shadowed and not empty`),
);

/** Groups matches by session. What a fork copied is dropped where its original is among them, so it counts once. */
export function bySession<M extends Match>(index: Index, matches: Iterable<M>): SessionMatches<M>[] {
  const groups = new Map<number, M[]>();
  for (const match of matches) {
    const group = groups.get(match.session);
    if (group) group.push(match);
    else groups.set(match.session, [match]);
  }
  return candidatesAmong(index)
    .all(JSON.stringify([...groups.keys()]))
    .flatMap((candidate) => {
      const all = groups.get(candidate.rowId) ?? [];
      const originals = candidate.original === null ? undefined : groups.get(candidate.original);
      if (!originals) return { matches: all, ...candidate };
      const sharesTitle = originals.some(({ kind }) => kind === 'title');
      const own = all.filter(({ n, kind }) => (kind === 'title' ? !sharesTitle : n > candidate.copiedUpTo));
      return own.length > 0 ? { matches: own, ...candidate } : [];
    });
}
