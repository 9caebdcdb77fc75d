import type { Facets, Filters, Page, SearchQuery, SearchResults, SessionDetail, SessionList } from '@baton/contract';
import type { SessionKey } from '@baton/session';
import {
  childrenOf,
  countSessions,
  facetsOf,
  findByWords,
  type IndexedSession,
  listSessions,
  type Mask,
  searchSessions,
} from '@baton/store';
import type { Baton } from '../baton.ts';
import { isFolder } from '../system/paths.ts';
import { toSessionFilter } from './filters.ts';
import { chainOf } from './lineage.ts';
import { sessionPresenter } from './present-session.ts';
import { reportsTo } from './received-reports.ts';
import { redactorFor } from './redact.ts';

export function list(baton: Baton, query: Filters & Page): SessionList {
  const { sessions, total } = listSessions(baton.index, toSessionFilter(baton, query), query);
  return { sessions: sessions.map(sessionPresenter(baton)), total };
}

export function facets(baton: Baton, { q, ...filters }: Filters & { q?: string }): Facets {
  const query = q?.trim();
  function count(show: Filters['show']): number {
    const filter = toSessionFilter(baton, { ...filters, show });
    return query ? findByWords(baton.index, query, filter).sessions.length : countSessions(baton.index, filter);
  }
  const chosen = facetsOf(baton.index, toSessionFilter(baton, filters), query);
  return {
    ...chosen,
    total: filters.show ? count(undefined) : chosen.total,
    needsHandoff: count('needs-handoff'),
    running: count('running'),
  };
}

export function search(baton: Baton, query: SearchQuery & Filters & Page, except: SessionKey[] = []): SearchResults {
  const { q, sort, limit, offset } = query;
  const chosen = toSessionFilter(baton, query);
  const filter = except.length > 0 ? { ...chosen, except: [...(chosen.except ?? []), ...except] } : chosen;
  const maskFor = (session: IndexedSession): Mask => redactorFor(baton, [session]).mask;
  const found = searchSessions(baton.index, { query: q, filter, sort, limit, offset, maskFor });
  const present = sessionPresenter(baton);
  return { ...found, results: found.results.map(({ session, hits }) => ({ session: present(session), hits })) };
}

export const subagentsOf = ({ index }: Baton, session: IndexedSession): IndexedSession[] =>
  childrenOf(index, session).filter((child) => child.parentKind === 'subagent' && child.messageCount > 0);

export function describeSession(baton: Baton, session: IndexedSession): SessionDetail {
  const present = sessionPresenter(baton);
  return {
    session: present(session),
    file: session.file,
    folderExists: session.cwd !== null && isFolder(session.cwd),
    compactions: session.compactions,
    warning: session.warning,
    subagents: subagentsOf(baton, session).map(present),
    lineage: chainOf(baton, session).map((link) => ({
      session: present(link.session),
      briefTokens: link.handoff?.tokens ?? null,
    })),
    reports: reportsTo(baton.store, session),
  };
}
