import { messageAt } from '../messages/read.ts';
import type { Index } from '../open-index.ts';
import type { SessionFilter } from '../sessions/filter.ts';
import { sessionAt } from '../sessions/lookup.ts';
import type { IndexedSession } from '../sessions/session.ts';
import { type DocumentClass, type Match, matchingDocuments, searchableText, toMatch } from './documents.ts';
import { parseQuery, sideBySide, type Term, wholeWords, withPrefix } from './query.ts';
import { bySession, type SessionMatches, sessionsInScope } from './scope.ts';
import { type Snippet, snippetMaker } from './snippet.ts';

const HITS_PER_SESSION = 3;
/** Beyond this many matches, only the newest sessions are ranked. */
const PAGE_MATCHES = 4000;
const MAX_PAGES = 6;
/** Another page is read if a few long sessions filled the last. */
const MIN_RANKED_SESSIONS = 100;

const WEIGHTS: Record<DocumentClass, number> = { title: 12, user: 5, prose: 2.5, edit: 1.5, other: 1 };
const PREFIX_WEIGHT = 0.2;
const SIDE_BY_SIDE_WEIGHT = 4;
const SUBAGENT_WEIGHT = 0.5;

export type Mask = (text: string) => string | Promise<string>;

export interface SearchRequest {
  query: string;
  filter?: SessionFilter;
  sort?: 'best' | 'newest';
  limit: number;
  offset?: number;
  /** Applied to a whole message before a snippet is cut from it, so that no cut hides a secret from it. */
  mask: Mask;
}

export type Hit = Snippet & { n: number };

export interface SearchResults {
  results: { session: IndexedSession; hits: Hit[] }[];
  total: number;
  /** The words are so common that only the newest matches were ranked. */
  partial: boolean;
}

type WeighedMatch = Match & { weight: number };

interface Scan {
  ids: number[];
  sessions: number;
  partial: boolean;
}

function scan(index: Index, expression: string, among: number[] | undefined, wanted: number): Scan {
  const ids: number[] = [];
  const sessions = new Set<number>();
  for (let page = 0, from = 0; page < MAX_PAGES && sessions.size < wanted; page++) {
    const found = matchingDocuments(index, expression, { among, from, limit: PAGE_MATCHES });
    for (const id of found) {
      const { session } = toMatch(id);
      ids.push(id);
      sessions.add(session);
      from = session + 1;
    }
    if (found.length < PAGE_MATCHES) return { ids, sessions: sessions.size, partial: false };
  }
  return { ids, sessions: sessions.size, partial: true };
}

function findMatches(
  index: Index,
  terms: Term[],
  among: number[] | undefined,
  wanted: number,
): { matches: WeighedMatch[]; partial: boolean } {
  const whole = scan(index, wholeWords(terms), among, wanted);
  const weights = new Map(whole.ids.map((id) => [id, 1]));
  let { partial } = whole;
  if (terms.length > 1 && weights.size > 1) {
    const to = toMatch(whole.ids.at(-1) ?? 0).session;
    for (const id of matchingDocuments(index, sideBySide(terms), { among, to, limit: PAGE_MATCHES })) {
      if (weights.has(id)) weights.set(id, SIDE_BY_SIDE_WEIGHT);
    }
  }
  // Longer words that only begin alike would rank below all of these.
  if (!partial && whole.sessions < wanted && terms.some(({ unfinished }) => unfinished)) {
    const begun = scan(index, withPrefix(terms), among, wanted);
    for (const id of begun.ids) if (!weights.has(id)) weights.set(id, PREFIX_WEIGHT);
    partial = begun.partial;
  }
  const matches = Array.from(weights, ([id, weight]): WeighedMatch => {
    const { session, n, kind } = toMatch(id);
    return { session, n, kind, weight: weight * WEIGHTS[kind] };
  });
  return { matches, partial };
}

/** The best match counts most. Others add less and less, and less still in a long session, which mentions anything. */
function scoreOf({ matches, messageCount, parentKind }: SessionMatches<WeighedMatch>): number {
  const best = matches.reduce((most, { weight }) => Math.max(most, weight), 0);
  const total = matches.reduce((sum, { weight }) => sum + weight, 0);
  const score = Math.log1p(best) + Math.log1p(total / (messageCount + 1) ** 0.25);
  return parentKind === 'subagent' ? score * SUBAGENT_WEIGHT : score;
}

/** Finds the sessions in which one message, or the title, holds all the words of a query. */
export async function searchSessions(index: Index, request: SearchRequest): Promise<SearchResults> {
  const { query, filter = {}, sort = 'best', limit, offset = 0, mask } = request;
  const terms = parseQuery(query);
  if (terms.length === 0) return { results: [], total: 0, partial: false };

  const wanted = Math.max(offset + limit, MIN_RANKED_SESSIONS);
  const { matches, partial } = findMatches(index, terms, sessionsInScope(index, filter), wanted);
  const ranked = bySession(index, matches)
    .map((group) => ({ group, score: sort === 'best' ? scoreOf(group) : 0 }))
    .sort((a, b) => b.score - a.score || b.group.updatedAt - a.group.updatedAt);

  const snippetOf = snippetMaker(terms);
  const results: SearchResults['results'] = [];
  for (const { group } of ranked.slice(offset, offset + limit)) {
    const best = group.matches.filter(({ kind }) => kind !== 'title').sort((a, b) => b.weight - a.weight || a.n - b.n);
    const hits: Hit[] = [];
    for (const { n } of best.slice(0, HITS_PER_SESSION)) {
      const message = messageAt(index, group, n);
      if (message) hits.push({ n, ...snippetOf(await mask(searchableText(message))) });
    }
    const session = sessionAt(index, group.rowId);
    if (session) results.push({ session, hits });
  }
  return { results, total: ranked.length, partial };
}
