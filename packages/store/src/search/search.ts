import { messageAt } from '../messages/read.ts';
import type { Index } from '../open-index.ts';
import type { SessionFilter } from '../sessions/filter.ts';
import { sessionAt } from '../sessions/lookup.ts';
import { type IndexedSession, recencyOf } from '../sessions/session.ts';
import { searchableText } from './documents.ts';
import { matchesOf, type WeighedMatch } from './matches.ts';
import { nearestMatches } from './nearest.ts';
import { parseQuery, type Term } from './query.ts';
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
  /** No session holds the words as typed. These hold them with a typo corrected, or all but one. */
  nearest: boolean;
  /** The words that no session within the filter holds, if nothing was found as typed. */
  unknownWords: string[];
}

/** The best match counts most. Others add less and less, and less still in a long session, which mentions anything. */
function scoreOf({ matches, messageCount, parentKind }: SessionMatches<WeighedMatch>): number {
  const best = matches.reduce((most, { weight }) => Math.max(most, weight), 0);
  const total = matches.reduce((sum, { weight }) => sum + weight, 0);
  const score = Math.log1p(best) + Math.log1p(total / (messageCount + 1) ** 0.25);
  return parentKind === 'subagent' ? score * SUBAGENT_WEIGHT : score;
}

interface Found extends Pick<SearchResults, 'partial' | 'nearest' | 'unknownWords'> {
  sessions: SessionMatches<WeighedMatch>[];
  /** The terms that they hold. */
  terms: Term[];
}

/**
 * The sessions in which one message, or the title, holds all the words. Failing any, those that hold them apart, and
 * failing those, the nearest.
 */
export function findByWords(index: Index, query: string, filter: SessionFilter, wanted = MIN_RANKED_SESSIONS): Found {
  const terms = parseQuery(query);
  if (terms.length === 0) return { sessions: [], terms, partial: false, nearest: false, unknownWords: [] };
  const among = sessionsInScope(index, filter);
  const { matches, partial } = matchesOf(index, terms, among, wanted);
  if (matches.length > 0)
    return { sessions: bySession(index, matches), terms, partial, nearest: false, unknownWords: [] };
  const near = nearestMatches(index, terms, among, wanted);
  const sessions = bySession(index, near.matches);
  const unknownWords = near.unknown.map(({ spellings: [typed = []] }) => typed.join(' '));
  return { sessions, terms: near.terms, partial: near.partial, nearest: sessions.length > 0, unknownWords };
}

export function searchSessions(index: Index, request: SearchRequest): SearchResults {
  const { query, filter = {}, sort = 'best', limit, offset = 0, maskFor } = request;
  const wanted = Math.max(offset + limit, MIN_RANKED_SESSIONS);
  const { sessions, terms, ...how } = findByWords(index, query, filter, wanted);
  const ranked = sessions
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
  return { results, total: ranked.length, ...how };
}
