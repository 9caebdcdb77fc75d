import type { Facets, Filters, Overview, Page, SearchResults, Session, SessionList } from '@baton/contract';
import { queryOptions } from '@tanstack/react-query';
import { api, sessionPath } from '../api/client.ts';
import { type Resource, resource } from '../api/queries.ts';
import { queryClient } from '../api/query-client.ts';
import type { SessionsSearch } from './search-params.ts';

/** What decides which sessions are listed, and in what order. */
export type Criteria = Omit<SessionsSearch, 'selected' | 'ask'>;
export type Result = SearchResults['results'][number];

async function fetchPage({ q, sort, ...filters }: Criteria, page: Page, signal: AbortSignal): Promise<SearchResults> {
  if (q?.trim()) return api.get('/search', { query: { q, sort, ...filters, ...page }, signal });
  const { sessions, total } = await api.get<SessionList>('/sessions', { query: { ...filters, ...page }, signal });
  return {
    results: sessions.map((session) => ({ session, hits: [] })),
    total,
    partial: false,
    nearest: false,
    unknownWords: [],
  };
}

/** A page of the list. With no words to search for, its results have no hits. */
export function pageQuery(criteria: Criteria, page: Page): Resource<SearchResults> {
  const { queryKey } = queryOptions<SearchResults>({ queryKey: ['sessions', 'page', criteria, page] });
  return { queryKey, queryFn: ({ signal }) => fetchPage(criteria, page, signal) };
}

export const facetsQuery = (filters: Filters, q: string | undefined): Resource<Facets> =>
  resource(['sessions', 'facets'], '/facets', { ...filters, q });

export const overviewQuery = (ref: string): Resource<Overview> =>
  resource(['sessions', 'overview', ref], `${sessionPath(ref)}/overview`);

export const PAGE_ROWS = 50;

export const listPageQuery = (criteria: Criteria, page: number): Resource<SearchResults> =>
  pageQuery(criteria, { offset: page * PAGE_ROWS, limit: PAGE_ROWS });

/** A session as its row shows it, if it is in the list. */
export function listedSession(ref: string): Session | undefined {
  const pages = queryClient.getQueriesData<SearchResults>({ queryKey: ['sessions', 'page'], type: 'active' });
  return pages.flatMap(([, page]) => page?.results ?? []).find(({ session }) => session.ref === ref)?.session;
}
