import { and, count, desc, inArray, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { Index } from '../open-index.ts';
import { sessions } from '../schema.ts';
import type { SessionFilter } from '../sessions/filter.ts';
import { listed } from '../sessions/list.ts';
import { findByWords } from './search.ts';

type Counts = { name: string; count: number }[];

export interface Facets {
  total: number;
  agents: Counts;
  projects: Counts;
  branches: Counts;
  /** The words are so common that only the newest matches were counted. */
  partial: boolean;
}

/**
 * Counts what the list shows or, given a query, what the search finds. Each facet ignores its own filter, so that the
 * other choices stay in sight.
 */
export function facetsOf(index: Index, filter: SessionFilter, query?: string): Facets {
  let partial = false;

  function shownBy(chosen: SessionFilter): SQL | undefined {
    if (!query) return listed(chosen);
    const found = findByWords(index, query, chosen);
    partial ||= found.partial;
    const rowIds = JSON.stringify(found.sessions.map(({ rowId }) => rowId));
    return inArray(sessions.rowId, sql`(select value from json_each(${rowIds}))`);
  }

  const shown = shownBy(filter);
  const countBy = (facet: 'agent' | 'project' | 'branch'): Counts =>
    index.orm
      .select({ name: sql<string>`${sessions[facet]}`, count: count() })
      .from(sessions)
      .where(and(filter[facet] ? shownBy({ ...filter, [facet]: undefined }) : shown, isNotNull(sessions[facet])))
      .groupBy(sessions[facet])
      .orderBy(desc(count()), sessions[facet])
      .all();
  return {
    total: index.orm.select({ total: count() }).from(sessions).where(shown).get()?.total ?? 0,
    agents: countBy('agent'),
    projects: countBy('project'),
    branches: countBy('branch'),
    partial,
  };
}
