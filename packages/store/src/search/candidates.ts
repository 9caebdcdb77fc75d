import { and, inArray, sql } from 'drizzle-orm';
import type { Index } from '../open-index.ts';
import { sessions } from '../schema.ts';
import { matching, type SessionFilter } from '../sessions/filter.ts';
import { type Match, matchingDocuments, toMatch } from './documents.ts';
import { type Concept, expressionOf, isDistinctive } from './question.ts';
import { bySession, type SessionMatches, sessionsInScope } from './scope.ts';

/** A word in more messages than this says next to nothing, so its older matches are not missed. */
const MAX_MATCHES_PER_WORD = 30_000;
/** A word that was said this many messages away counts for half as much as one next door. Beyond that, it is lacking. */
const NEARBY_MESSAGES = 3;
/** A session is half way to being about a word when one message in this many has it. */
const TOPIC_SPACING_MESSAGES = 30;

/** A pair of characters that occurs nowhere is more often no word at all than a word that is missing. */
const UNKNOWN_PAIR_SHARE = 0.2;
const NAME_FACTOR = 1.5;
const GENERAL_FACTOR = 0.8;

/** A message that shares words with a question. Each figure is a share of the question's weight, from 0 to 1. */
export interface Candidate extends Match {
  own: number;
  /** What it lacks and the messages around it have: an answer seldom repeats its question. */
  nearby: number;
  /** How much its whole session is about the question. */
  topic: number;
  /** How many of the question's distinctive words are neither in it nor near it. */
  lacking: number;
}

/** `concepts` has a bit for each of the question's concepts that the message holds. */
type Holder = Match & { concepts: number };

function messagesInScope({ orm }: Index, among: number[] | undefined): number {
  const scope = and(
    matching({}),
    among && inArray(sessions.rowId, sql`(select value from json_each(${JSON.stringify(among)}))`),
  );
  return orm.select({ total: sql<number>`total(message_count)` }).from(sessions).where(scope).get()?.total ?? 0;
}

function candidatesIn(
  { matches, messageCount }: SessionMatches<Holder>,
  concepts: Concept[],
  weights: number[],
): Candidate[] {
  const distinctive = concepts.map(isDistinctive);
  const lacking = distinctive.filter(Boolean).length;
  const candidates = matches
    .sort((a, b) => a.n - b.n)
    .map((match) => ({ own: 0, nearby: 0, topic: 0, lacking, ...match }));
  for (const [position, weight] of weights.entries()) {
    const places = matches.filter(({ concepts }) => concepts & (1 << position)).map(({ n }) => n);
    if (places.length === 0) continue;
    const topic = (weight * places.length) / (places.length + 1 + messageCount / TOPIC_SPACING_MESSAGES);
    let next = 0;
    for (const candidate of candidates) {
      const { n } = candidate;
      while ((places[next] ?? n) < n) next++;
      const distance = Math.min(Math.abs(n - (places[next - 1] ?? -Infinity)), (places[next] ?? Infinity) - n);
      if (distance === 0) candidate.own += weight;
      else candidate.nearby += weight / (1 + (distance - 1) / NEARBY_MESSAGES);
      if (distinctive[position] && distance <= NEARBY_MESSAGES) candidate.lacking--;
      candidate.topic += topic;
    }
  }
  return candidates.filter(({ kind }) => kind !== 'title');
}

/** Every message that holds any of the concepts, and the weight of each concept. The weights add up to 1. */
export function findCandidates(
  index: Index,
  concepts: Concept[],
  filter: SessionFilter,
): { candidates: Candidate[]; weights: number[] } {
  const among = sessionsInScope(index, filter);
  const total = messagesInScope(index, among);
  const holders = new Map<number, Holder>();
  const rarities = concepts.map((concept, position) => {
    const ids = matchingDocuments(index, expressionOf(concept), { among, limit: MAX_MATCHES_PER_WORD });
    for (const id of ids) {
      const holder = holders.get(id) ?? { concepts: 0, ...toMatch(id) };
      holder.concepts |= 1 << position;
      holders.set(id, holder);
    }
    // BM25's inverse document frequency.
    const rarity = Math.log(1 + (Math.max(total - ids.length, 0) + 0.5) / (ids.length + 0.5));
    if (concept.guessed && ids.length === 0) return rarity * UNKNOWN_PAIR_SHARE;
    if (concept.named) return rarity * NAME_FACTOR;
    return concept.general ? rarity * GENERAL_FACTOR : rarity;
  });
  const sum = rarities.reduce((all, rarity) => all + rarity, 0);
  const weights = rarities.map((rarity) => rarity / sum);
  return {
    candidates: bySession(index, holders.values()).flatMap((session) => candidatesIn(session, concepts, weights)),
    weights,
  };
}
