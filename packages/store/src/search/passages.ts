import type { Message } from '@baton/session';
import { and, inArray, sql } from 'drizzle-orm';
import { messageAt } from '../messages/read.ts';
import type { Index } from '../open-index.ts';
import { sessions } from '../schema.ts';
import { matching, type SessionFilter } from '../sessions/filter.ts';
import { sessionAt } from '../sessions/lookup.ts';
import type { IndexedSession } from '../sessions/session.ts';
import { type DocumentClass, type Match, matchingDocuments, searchableText, toMatch } from './documents.ts';
import { anyOf } from './query.ts';
import { conceptsOf } from './question.ts';
import { bySession, sessionsInScope } from './scope.ts';

const DEFAULT_PASSAGES = 12;
/** A word in more messages than this says next to nothing, so its older matches are not missed. */
const MAX_MATCHES_PER_WORD = 30_000;
const RERANKED_MESSAGES = 300;
const TYPICAL_MESSAGE_CHARS = 1500;
/** How much of a neighbour's words a message is credited with: an answer seldom repeats its question. */
const NEIGHBOUR_SHARE = 0.3;
const SESSION_SHARE = 0.3;

const WEIGHTS: Record<DocumentClass, number> = { title: 1, user: 1, prose: 1, edit: 0.6, other: 0.6 };

export interface Passage {
  session: IndexedSession;
  /** Not masked. */
  message: Message;
  score: number;
  /** The share of the question, weighed by rarity, that this message holds: from 0 to 1. */
  coverage: number;
}

/** `concepts` has a bit for each of the question's concepts that the message holds. */
type Candidate = Match & { concepts: number };

function messagesInScope({ orm }: Index, among: number[] | undefined): number {
  const scope = and(
    matching({}),
    among && inArray(sessions.rowId, sql`(select value from json_each(${JSON.stringify(among)}))`),
  );
  return orm.select({ total: sql<number>`total(message_count)` }).from(sessions).where(scope).get()?.total ?? 0;
}

function findCandidates(index: Index, question: string, among: number[] | undefined) {
  const total = messagesInScope(index, among);
  const candidates = new Map<number, Candidate>();
  const rarities = conceptsOf(question).map((spellings, position) => {
    const ids = matchingDocuments(index, anyOf(spellings), { among, limit: MAX_MATCHES_PER_WORD });
    for (const id of ids) {
      const candidate = candidates.get(id) ?? { ...toMatch(id), concepts: 0 };
      candidate.concepts |= 1 << position;
      candidates.set(id, candidate);
    }
    // BM25's inverse document frequency.
    return Math.log(1 + (Math.max(total - ids.length, 0) + 0.5) / (ids.length + 0.5));
  });
  const weigh = (concepts: number): number =>
    rarities.reduce((sum, rarity, position) => (concepts & (1 << position) ? sum + rarity : sum), 0);
  return { candidates: candidates.values(), weigh };
}

/** The messages most likely to answer a question in plain language, best first. Any of its words may match. */
export function findPassages(
  index: Index,
  question: string,
  filter: SessionFilter,
  { limit = DEFAULT_PASSAGES } = {},
): Passage[] {
  const { candidates, weigh } = findCandidates(index, question, sessionsInScope(index, filter));
  const scored = bySession(index, candidates).flatMap(({ rowId, matches }) => {
    const conceptsAt = new Map(matches.map(({ n, concepts }) => [n, concepts]));
    const inSession = weigh(matches.reduce((all, { concepts }) => all | concepts, 0));
    return matches
      .filter(({ kind }) => kind !== 'title')
      .map(({ n, kind, concepts }) => {
        const nearby = ((conceptsAt.get(n - 1) ?? 0) | (conceptsAt.get(n + 1) ?? 0)) & ~concepts;
        const own = weigh(concepts);
        return {
          rowId,
          n,
          own,
          score: WEIGHTS[kind] * (own + NEIGHBOUR_SHARE * weigh(nearby) + SESSION_SHARE * inSession),
        };
      });
  });

  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  return scored
    .sort(byScore)
    .slice(0, RERANKED_MESSAGES)
    .flatMap(({ rowId, n, own, score }) => {
      const message = messageAt(index, { rowId }, n);
      if (!message) return [];
      // A long message holds many words by chance.
      const length = searchableText(message).length / TYPICAL_MESSAGE_CHARS;
      return { rowId, message, score: score / (1 + 0.25 * Math.log1p(length)), coverage: own / weigh(~0) };
    })
    .sort(byScore)
    .slice(0, limit)
    .flatMap(({ rowId, ...passage }) => {
      const session = sessionAt(index, rowId);
      return session ? { session, ...passage } : [];
    });
}
