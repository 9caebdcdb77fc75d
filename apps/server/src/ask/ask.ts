import type { Answer, Question } from '@baton/contract';
import { type Listening, type Model, writeAnswer } from '@baton/llm';
import { BatonError, plural } from '@baton/session';
import {
  convincingPassages,
  countSessions,
  findPassages,
  type SessionFilter,
  unsearchableSessions,
  wordsInCommon,
} from '@baton/store';
import type { Baton } from '../baton.ts';
import { chooseModel, openModel } from '../models/choose-model.ts';
import { subagentsOf } from '../sessions/browse-sessions.ts';
import { toSessionFilter } from '../sessions/filters.ts';
import { freshSession, titleOf } from '../sessions/find-session.ts';
import { chainOf } from '../sessions/lineage.ts';
import { contentOf } from '../sessions/message-text.ts';
import { createRedactor, redactorFor } from '../sessions/redact.ts';
import {
  excerptFor,
  latestExchange,
  type Passage,
  quotable,
  quoteOf,
  sessionsOf,
  tagOf,
  uniquePassages,
} from './passages.ts';
import { answerStanding, standingQuestion } from './standing.ts';

interface Scope {
  filter: SessionFilter;
  /** The subject of "… not say". */
  denial: string;
  /** A question such as "did that work?" shares no word with its answer. */
  ending: Passage[];
}

async function scopeOf(baton: Baton, { scope }: Question): Promise<Scope> {
  if (scope.kind === 'all') {
    const filter = toSessionFilter(baton, scope.filters);
    const count = countSessions(baton.index, filter);
    if (count === 0) throw new BatonError('no_sessions', 'There is no session to ask.', 'Try fewer filters.');
    return {
      filter,
      denial: `The ${plural(count, 'session')} that Baton searched ${count === 1 ? 'does' : 'do'}`,
      ending: [],
    };
  }
  const named = await freshSession(baton, scope.session);
  const sessions = [];
  for (const { session } of scope.kind === 'chain' ? chainOf(baton, named) : [{ session: named }]) {
    sessions.push(await baton.indexer.catchUpSession(session, { fullText: true }));
  }
  const filter = { only: sessions.flatMap((session) => [session, ...subagentsOf(baton, session)]) };
  if (sessions.every((session) => session.empty)) {
    throw new BatonError(
      'no_conversation',
      `Session ${named.ref} has no conversation to ask about.`,
      'Run `baton list` to pick another.',
    );
  }
  return { filter, denial: `This ${scope.kind} does`, ending: latestExchange(baton, sessions.at(-1) ?? named) };
}

function answerOf(
  question: string,
  text: string,
  cited: Passage[],
  model: Model | undefined,
  warnings: string[] = [],
): Answer {
  const citations = cited.map(({ session, message }) => ({
    sessionId: session.id,
    ref: session.ref,
    title: titleOf(session),
    n: message.n,
    words: wordsInCommon(contentOf(message), question),
  }));
  return { found: cited.length > 0, answer: text, citations, model: model?.name ?? null, warnings };
}

async function byPassages(
  baton: Baton,
  question: string,
  { filter, denial }: Scope,
  warnings: string[],
): Promise<Answer> {
  const passages = findPassages(baton.index, question, filter, { quotable });
  const best = convincingPassages(passages);
  const redactor = redactorFor(baton, sessionsOf(best));
  const quotes = best.map((passage) => quoteOf(passage, question, redactor));
  const text = quotes.join('\n\n') || `${denial} not seem to say. Try the words that were used at the time.`;
  return answerOf(question, text, best, undefined, warnings);
}

async function byModel(
  baton: Baton,
  model: Model,
  question: string,
  scope: Scope,
  listening: Listening,
): Promise<Answer> {
  const seen = new Set<string>();
  async function attempt(words: string): Promise<Answer | string> {
    const matches = findPassages(baton.index, words, scope.filter, { quotable });
    const passages = uniquePassages([...matches, ...scope.ending]);
    if (passages.every((passage) => seen.has(tagOf(passage)))) return '';
    for (const passage of passages) seen.add(tagOf(passage));

    const redactor = redactorFor(baton, sessionsOf(passages));
    const excerpts = passages.map((passage) => excerptFor(passage, words, redactor));
    const reply = await writeAnswer(model, redactor.mask(question), excerpts, listening);
    if (!reply.found) return reply.otherWords;
    const cited = reply.tags.flatMap((tag) => passages.filter((passage) => tagOf(passage) === tag));
    return answerOf(question, redactor.mask(reply.text), cited, model);
  }

  // Retrieval goes by words, so a model that finds nothing may suggest others, once.
  const first = await attempt(question);
  const last = typeof first === 'string' && first !== '' ? await attempt(first) : first;
  return typeof last === 'string'
    ? answerOf(question, `${scope.denial} not say.`, [], seen.size > 0 ? model : undefined)
    : last;
}

async function answer(baton: Baton, asked: Question, question: string, listening: Listening): Promise<Answer> {
  const scope = await scopeOf(baton, asked);
  const standing = standingQuestion(question);
  if (standing) return answerStanding(baton, asked, standing);
  const choice = asked.passagesOnly ? undefined : chooseModel(baton);
  if (!choice) return byPassages(baton, question, scope, []);
  try {
    return await byModel(baton, openModel(baton, choice), question, scope, listening);
  } catch (error) {
    listening.signal?.throwIfAborted();
    if (!(error instanceof BatonError)) throw error;
    return byPassages(baton, question, scope, [`Answered without the model. ${createRedactor().mask(error.message)}`]);
  }
}

export async function ask(baton: Baton, asked: Question, listening: Listening = {}): Promise<Answer> {
  const question = asked.question.trim();
  if (!/[\p{L}\p{N}]/u.test(question))
    throw new BatonError('empty_question', 'The question is empty.', 'Say what you want to know.');
  const given = await answer(baton, asked, question, listening);
  const behind = given.found || asked.scope.kind !== 'all' ? 0 : unsearchableSessions(baton.index).length;
  if (behind > 0) given.warnings.push(`Baton has yet to index ${plural(behind, 'session')} in full. Ask again soon.`);
  return given;
}
