import type { Index } from '../open-index.ts';
import { type DocumentClass, type Match, matchingDocuments, toMatch } from './documents.ts';
import { eitherWay, sideBySide, type Term, wholeWords, withPrefix } from './query.ts';

/** Beyond this many matches, only the newest sessions are ranked. */
const PAGE_MATCHES = 4000;
const MAX_PAGES = 6;

const WEIGHTS: Record<DocumentClass, number> = { title: 12, user: 5, prose: 2.5, edit: 1.5, other: 1 };
const PREFIX_WEIGHT = 0.2;
const SIDE_BY_SIDE_WEIGHT = 4;

export type WeighedMatch = Match & { weight: number };

export interface Matches {
  matches: WeighedMatch[];
  partial: boolean;
}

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

function weighed(id: number, weight = 1): WeighedMatch {
  const { session, n, kind } = toMatch(id);
  return { session, n, kind, weight: weight * WEIGHTS[kind] };
}

/** The messages and titles that hold every term, from at least `wanted` sessions if there are as many. */
export function matchesTogether(index: Index, terms: Term[], among: number[] | undefined, wanted: number): Matches {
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
  return { matches: Array.from(weights, ([id, weight]) => weighed(id, weight)), partial };
}

/** Each session's best match, the first of equals. A message beats a title here, since it can be shown. */
function bestBySession(ids: number[]): Map<number, WeighedMatch> {
  const rank = (match: WeighedMatch | undefined): number => (!match ? -1 : match.kind === 'title' ? 0 : match.weight);
  const best = new Map<number, WeighedMatch>();
  for (const match of ids.map((id) => weighed(id))) {
    if (rank(match) > rank(best.get(match.session))) best.set(match.session, match);
  }
  return best;
}

/** One match for each term, in the sessions that hold them all. The rarest term narrows the search for the others. */
export function matchesApart(index: Index, terms: Term[], among: number[] | undefined): Matches {
  const rarestFirst = terms
    .map(eitherWay)
    .map((words) => ({ words, count: matchingDocuments(index, words, { among, limit: PAGE_MATCHES }).length }))
    .sort((a, b) => a.count - b.count);
  const found: Map<number, WeighedMatch>[] = [];
  let sessions = among;
  let partial = false;
  for (const { words } of rarestFirst) {
    const scanned = scan(index, words, sessions, Number.POSITIVE_INFINITY);
    const best = bestBySession(scanned.ids);
    found.push(best);
    sessions = [...best.keys()];
    partial ||= scanned.partial;
    if (sessions.length === 0) break;
  }
  const matchesIn = (session: number): WeighedMatch[] => {
    const each = found.flatMap((best) => best.get(session) ?? []);
    return [...new Map(each.map((match) => [match.n, match])).values()];
  };
  return { matches: sessions?.flatMap(matchesIn) ?? [], partial };
}

/** The matches that hold every term: in one message or, failing any, in one session. */
export function matchesOf(index: Index, terms: Term[], among: number[] | undefined, wanted: number): Matches {
  const together = matchesTogether(index, terms, among, wanted);
  return together.matches.length > 0 || terms.length === 1 ? together : matchesApart(index, terms, among);
}
