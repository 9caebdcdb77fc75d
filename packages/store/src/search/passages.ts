import { head, type Message } from '@baton/session';
import { messageAt, messagesIn, runsOf } from '../messages/read.ts';
import { positionOf, sliceRuns } from '../messages/runs.ts';
import type { Index } from '../open-index.ts';
import type { SessionFilter } from '../sessions/filter.ts';
import { sessionAt } from '../sessions/lookup.ts';
import type { IndexedSession } from '../sessions/session.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { type DocumentClass, searchableText } from './documents.ts';
import { densestStretch, occurrenceFinder } from './focus.ts';
import { conceptsOf, isDistinctive, saysSomething } from './question.ts';

const DEFAULT_PASSAGES = 12;
const RERANKED_MESSAGES = 200;
const MAX_RERANKED_CHARS = 20_000;
const PARAGRAPH_CHARS = 400;
/** Shorter messages mostly announce the next step, or agree to it. */
const SUBSTANTIAL_CHARS = 200;
/** Longer messages hold many words by chance. */
const LONG_CHARS = 3000;
const LENGTH_EXPONENT = 0.2;
const MAX_TURN_MESSAGES = 100;
const MIN_COVERAGE = 0.42;
const NEARBY_COVERAGE = 0.5;
const CLOSE_TO_BEST = 0.65;
const MAX_CONVINCING = 5;

const NEARBY_SHARE = 0.35;

const PARAGRAPH_SHARE = 0.5;
/** What a reply gets of the score of the request that it answers. */
const REPLY_SHARE = 0.85;
/** Code and output hold many plain words by chance. */
const WEIGHTS: Record<DocumentClass, number> = { title: 1, user: 1, prose: 1, edit: 0.6, other: 0.6 };

export interface Passage {
  session: IndexedSession;
  /** Not masked. */
  message: Message;
  score: number;
  /** The share of the question, weighed by rarity, that this message and those next to it hold: from 0 to 1. */
  coverage: number;
  /** The question's distinctive words are in this message or near it. */
  isOnTopic: boolean;
}

/** The part of a message that may be quoted, if any. */
export type Quotable = (message: Message) => Message | undefined;

type Scored = Omit<Passage, 'session'> & { rowId: number };

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

const scoreOf = ({ kind, own, nearby, topic }: Candidate): number =>
  WEIGHTS[kind] * (own + NEARBY_SHARE * nearby + topic);

const lengthFactor = (chars: number): number =>
  Math.min(chars / SUBSTANTIAL_CHARS, 1) ** LENGTH_EXPONENT * Math.min(LONG_CHARS / chars, 1) ** LENGTH_EXPONENT;

/** The agent's last words before the user spoke again, which usually sum up the turn. */
function replyTo(index: Index, { rowId, message }: Scored, quotable: Quotable): Message | undefined {
  const history = runsOf(index, { rowId }, 'history');
  const position = positionOf(history, message.n);
  if (message.kind !== 'user' || position < 0) return undefined;
  let reply: Message | undefined;
  for (const later of messagesIn(index, { rowId }, sliceRuns(history, position + 1, MAX_TURN_MESSAGES))) {
    if (later.kind === 'user') break;
    const said = later.kind === 'assistant' ? quotable(later) : undefined;
    if (said && saysSomething(said.text)) reply = said;
  }
  return reply;
}

/** A question is often worded like the request, while its answer is in the reply. */
function withReplies(index: Index, best: Scored[], quotable: Quotable): Scored[] {
  const replies = best.flatMap((request) => {
    const message = replyTo(index, request, quotable);
    return message
      ? { ...request, message, score: request.score * REPLY_SHARE * lengthFactor(message.text.length) }
      : [];
  });
  const distinct = new Map<string, Scored>();
  for (const scored of [...best, ...replies].sort(byScore)) {
    const key = `${scored.rowId}:${scored.message.n}`;
    if (!distinct.has(key)) distinct.set(key, scored);
  }
  return [...distinct.values()];
}

/**
 * The messages most likely to answer a question in plain language, best first. The index picks candidates by the
 * words that they and their surroundings hold, and the best of those are read and ranked again.
 */
export function findPassages(
  index: Index,
  question: string,
  filter: SessionFilter,
  { limit = DEFAULT_PASSAGES, quotable = (message) => message }: { limit?: number; quotable?: Quotable } = {},
): Passage[] {
  const concepts = conceptsOf(question);
  const { candidates, weights } = findCandidates(index, concepts, filter);
  const occurrencesIn = occurrenceFinder(concepts);

  // A question seldom puts everything as the session did, so it is enough that most of its distinctive words are found.
  const mayLack = Math.max(Math.ceil(concepts.filter(isDistinctive).length / 2) - 1, 0);

  function reread(candidate: Candidate): Scored[] {
    const rowId = candidate.session;
    const stored = messageAt(index, { rowId }, candidate.n);
    const message = stored && quotable(stored);
    if (!message) return [];
    const text = searchableText(message);
    const together = densestStretch(occurrencesIn(head(text, MAX_RERANKED_CHARS)), weights, PARAGRAPH_CHARS).weight;
    // What the index matched may lie in the part that was left out.
    const anywhere = message === stored ? candidate.own : together;
    if (anywhere === 0) return [];
    const own = (1 - PARAGRAPH_SHARE) * anywhere + PARAGRAPH_SHARE * together;
    const score = scoreOf({ ...candidate, own }) * lengthFactor(text.length);
    const coverage = (own + NEARBY_COVERAGE * candidate.nearby) * WEIGHTS[candidate.kind];
    return [{ rowId, message, score, coverage, isOnTopic: candidate.lacking <= mayLack }];
  }

  const best = candidates
    .sort((a, b) => scoreOf(b) - scoreOf(a))
    .slice(0, RERANKED_MESSAGES)
    .flatMap(reread)
    .sort(byScore)
    .slice(0, limit);
  return withReplies(index, best, quotable)
    .slice(0, limit)
    .flatMap(({ rowId, ...passage }) => {
      const session = sessionAt(index, rowId);
      return session ? { session, ...passage } : [];
    });
}

/** The few passages that can stand as the answer without a model. None, if even the best matches poorly. */
export function convincingPassages(passages: Passage[]): Passage[] {
  const best = Math.max(...passages.map(({ coverage, isOnTopic }) => (isOnTopic ? coverage : 0)));
  if (best < MIN_COVERAGE) return [];
  return passages.filter(({ coverage }) => coverage >= best * CLOSE_TO_BEST).slice(0, MAX_CONVINCING);
}
