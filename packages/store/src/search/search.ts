import { messageAt } from '../messages/read.ts';
import type { Index } from '../open-index.ts';
import type { SessionFilter } from '../sessions/filter.ts';
import { sessionAt } from '../sessions/lookup.ts';
import { type IndexedSession, recencyOf } from '../sessions/session.ts';
import { searchableText } from './documents.ts';
import { matchesApart, matchesTogether, type WeighedMatch } from './matches.ts';
import { parseQuery } from './query.ts';
import { bySession, type SessionMatches, sessionsInScope } from './scope.ts';
import { type Snippet, snippetMaker } from './snippet.ts';

const HITS_PER_SESSION = 3;
/** Another page is read if a few long sessions filled the last. */
const MIN_RANKED_SESSIONS = 100;
const SUBAGENT_WEIGHT = 0.5;

export type Mask = (text: string) => string;

export interface SearchRequest {
  query: string;
  filter?: SessionFilter;
  sort?: 'best' | 'newest';
  /** Goes straight to the sessions that hold the words anywhere. */
  apart?: boolean;
  limit: number;
  offset?: number;
  /** Applied to a whole message before a snippet is cut from it, so that no cut hides a secret from it. */
  maskFor(session: IndexedSession): Mask;
}

export type Hit = Snippet & { n: number };

export interface SearchResults {
  results: { session: IndexedSession; hits: Hit[] }[];
  total: number;
  /** The words are so common that only the newest matches were ranked. */
  partial: boolean;
}

/** The best match counts most. Others add less and less, and less still in a long session, which mentions anything. */
function scoreOf({ matches, messageCount, parentKind }: SessionMatches<WeighedMatch>): number {
  const best = matches.reduce((most, { weight }) => Math.max(most, weight), 0);
  const total = matches.reduce((sum, { weight }) => sum + weight, 0);
  const score = Math.log1p(best) + Math.log1p(total / (messageCount + 1) ** 0.25);
  return parentKind === 'subagent' ? score * SUBAGENT_WEIGHT : score;
}

/** Finds the sessions in which one message, or the title, holds all the words. Failing any, those that hold them apart. */
export function searchSessions(index: Index, request: SearchRequest): SearchResults {
  const { query, filter = {}, sort = 'best', apart, limit, offset = 0, maskFor } = request;
  const terms = parseQuery(query);
  if (terms.length === 0) return { results: [], total: 0, partial: false };

  const wanted = Math.max(offset + limit, MIN_RANKED_SESSIONS);
  const among = sessionsInScope(index, filter);
  const together = apart ? undefined : matchesTogether(index, terms, among, wanted);
  const { matches, partial } =
    together && (together.matches.length > 0 || terms.length === 1) ? together : matchesApart(index, terms, among);
  const ranked = bySession(index, matches)
    .map((group) => ({ group, score: sort === 'best' ? scoreOf(group) : 0 }))
    .sort((a, b) => b.score - a.score || recencyOf(b.group) - recencyOf(a.group));

  const snippetOf = snippetMaker(terms);
  const results: SearchResults['results'] = [];
  for (const { group } of ranked.slice(offset, offset + limit)) {
    const best = group.matches.filter(({ kind }) => kind !== 'title').sort((a, b) => b.weight - a.weight || a.n - b.n);
    const session = sessionAt(index, group.rowId);
    if (!session) continue;
    const mask = maskFor(session);
    const hits: Hit[] = [];
    for (const { n } of best.slice(0, HITS_PER_SESSION)) {
      const message = messageAt(index, group, n);
      if (message) hits.push({ n, ...snippetOf(mask(searchableText(message))) });
    }
    results.push({ session, hits });
  }
  return { results, total: ranked.length, partial };
}
