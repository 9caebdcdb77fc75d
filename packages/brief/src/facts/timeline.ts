import { head, type Message, type MessageOf } from '@baton/session';
import { NEAR_RULE } from '../rules/rule-score.ts';
import { findBrief, spokenPart } from '../scan/batons-text.ts';
import { type Mark, thinned } from '../scan/marks.ts';
import { tookEffect } from '../scan/runs.ts';
import { MAX_LATEST, MAX_NOTES, MAX_TURNS, type Scan, type Turn } from '../scan/scan.ts';
import { gist } from '../text/cut.ts';
import { termsOf } from '../text/terms.ts';
import { deedOf, shortCommand } from './agent/deeds.ts';
import { agentsSentences, closingQuestion, LIVE_HEADING, markOvertaken, markRepeats } from './agent/sentences.ts';
import { type Fact, type FactOf, STOPPED_MESSAGES, textOf } from './fact.ts';
import type { Reading } from './reading.ts';
import { isAssent } from './user/replies.ts';
import { isOwn, lastingness, usageIn, usersSentences } from './user/sentences.ts';

const ECHOED_MESSAGES = 6;
const QUESTION_CHARS = 400;
const NAME_CHARS = 120;
const MAX_ACKNOWLEDGEMENT_CHARS = 200;
/** A goal is a piece of work, unless its wording says outright that it lasts. */
const GOAL_RULE = 0.75;

/** What agents wrap a summary in, for their own model. */
const SUMMARY_WRAPPING =
  /^[\s\S]*(?:<\/analysis>|\nSummary:\n)|^This session is being continued.*|(?:Please continue the conversation from|If you need specific details from before).*/g;

interface Entry {
  mark: Mark;
  message: Message;
  turn?: Turn;
}

function entriesOf({ scan, messageAt }: Reading): Entry[] {
  const turns = new Map(thinned(scan.turns, MAX_TURNS).map((turn) => [turn.turn, turn]));
  const replies = [...turns.values()].flatMap(({ reply }) => reply ?? []);
  const all = [
    ...turns.values(),
    ...replies,
    ...thinned(scan.notes, MAX_NOTES),
    ...scan.runs.effects.values(),
    ...scan.latest.slice(-MAX_LATEST),
  ];
  const marks = new Map([...all, ...(scan.summary ? [scan.summary] : [])].map((mark) => [mark.position, mark]));
  return [...marks.values()]
    .sort((a, b) => a.position - b.position)
    .flatMap((mark) => {
      const message = messageAt(mark);
      return message ? [{ mark, message, turn: turns.get(mark.turn) }] : [];
    });
}

const spokenText = ({ mark, message }: Entry, scan: Scan): string =>
  mark.position <= scan.carriedUpTo ? spokenPart(message.text) : message.text;

function userFact(entry: Entry, before: Entry[], { scan, clean, at }: Reading): FactOf<'user'> {
  const { mark, message, turn } = entry;
  const brief = findBrief(message.text);
  const printed = before.map(({ message }) =>
    message.kind === 'tool' ? (message.result?.output ?? '') : message.text,
  );
  const echoes = (line: string): boolean => printed.some((text) => head(text, 10_000).includes(line));
  const sentences = usersSentences(clean(brief?.usersWords ?? spokenText(entry, scan)), echoes);
  const isFromParent = message.kind === 'notice' || undefined;
  for (const sentence of sentences.filter(isOwn)) {
    const { rule = 0 } = sentence;
    if (isFromParent || (brief && rule < GOAL_RULE)) sentence.rule = Math.min(rule, isFromParent ? 0 : NEAR_RULE);
  }
  const asked = message.kind === 'user' ? message.replyTo : undefined;
  const replyTo = asked ? { text: gist(clean(asked), QUESTION_CHARS), declines: turn?.declines === true } : undefined;
  return { kind: 'user', ...at('said', mark), sentences, replyTo, isFromParent };
}

function callFact({ mark, turn }: Entry, call: MessageOf<'tool'>, reading: Reading): Fact | undefined {
  const { scan, clean, at } = reading;
  const { action, result } = call;
  const last = scan.turns.at(-1);
  if (action.type === 'plan') {
    const isWaiting = (!result || result.outcome === 'interrupted') && turn === last;
    const status = tookEffect(result)
      ? 'approved'
      : isWaiting
        ? 'pending'
        : result?.outcome === 'declined'
          ? 'rejected'
          : 'replaced';
    return { kind: 'plan', ...at('plan', mark), sentences: agentsSentences(clean(action.plan)), status };
  }
  const isUnread = turn === last && (last?.reply?.position ?? 0) < mark.position;
  // The agent knows of a subagent that was declined, or that failed before it spoke again, and has gone on without it.
  const isGivenUp = result?.outcome === 'declined' || (result?.outcome === 'failed' && !isUnread);
  if (action.type === 'subagent' && !isGivenUp) {
    const base = at('subagent', mark);
    const description = gist(clean(action.description), NAME_CHARS);
    if (!tookEffect(result))
      return base.age.turns > 1 ? undefined : { kind: 'lost-subagent', ...base, text: description };
    return {
      kind: 'subagent',
      ...base,
      description,
      sentences: agentsSentences(clean(result?.output ?? '')),
      isUnread,
    };
  }
  const deed = deedOf(call, reading, turn === last && scan.position - mark.position < STOPPED_MESSAGES);
  const next = scan.notes.find(({ position, workaround }) => workaround && position === mark.position)?.workaround;
  const worked = next && reading.messageAt(next);
  // Its paths stay absolute, since that may be all that changed.
  if (deed?.kind === 'run' && worked?.kind === 'tool' && worked.action.type === 'run')
    deed.workaround = shortCommand(reading.vault.conceal(worked.action.command));
  return deed && { ...deed, ...at(deed.kind === 'run' ? 'run' : 'message', mark) };
}

function factOf(entries: Entry[], index: number, reading: Reading): Fact | undefined {
  const entry = entries[index] as Entry;
  const { mark, message, turn } = entry;
  const { scan, clean, at } = reading;
  const base = at('message', mark);
  if (turn?.position === mark.position)
    return userFact(entry, entries.slice(Math.max(index - ECHOED_MESSAGES, 0), index), reading);
  if (message.kind === 'tool') return callFact(entry, message, reading);
  if (message.kind === 'assistant') {
    return {
      kind: 'agent',
      ...base,
      sentences: agentsSentences(clean(spokenText(entry, scan))),
      isClosing: turn?.reply?.position === mark.position && turn.isAnswered,
      isCutOff: message.aborted === true,
      isDisputed: scan.turns.some((later) => later.turn === mark.turn + 1 && later.disputes) || undefined,
    };
  }
  if (mark.position === scan.summary?.position) {
    const isOvertaken =
      scan.files.lastChange > mark.position ||
      scan.turns.some(({ isAnswered, reply }) => isAnswered && (reply?.position ?? 0) > mark.position);
    const sentences = agentsSentences(
      clean(message.text.replace(SUMMARY_WRAPPING, '')),
      isOvertaken ? LIVE_HEADING : undefined,
    );
    return { kind: 'summary', ...base, sentences, isOnlyRecord: mark.turn === 0 };
  }
  if (message.kind !== 'notice') return undefined;
  if (message.reason === 'interrupt') return { kind: 'interrupt', ...base };
  if (message.reason !== 'subagent-report') return undefined;
  const isUnread = base.age.turns === 0 && (turn?.reply?.position ?? 0) < mark.position;
  return {
    kind: 'subagent',
    ...at('subagent', mark),
    description: '',
    sentences: agentsSentences(clean(message.text)),
    isUnread,
  };
}

function markLasting(facts: Fact[], { scan }: Reading): void {
  const said = facts.filter((fact) => fact.kind === 'user');
  const usage = usageIn(said);
  const replies = new Map(facts.flatMap((fact) => (fact.kind === 'agent' ? [[fact.age.turns, fact]] : [])));
  const calls = new Map(scan.turns.map(({ turn, calls }) => [(scan.turns.at(-1)?.turn ?? 0) - turn, calls]));
  for (const { sentences, age } of said) {
    const reply = textOf(replies.get(age.turns)?.sentences ?? []);
    // A request is followed by work, and a question by an answer. What is merely acknowledged is to be kept in mind.
    const isNoted = calls.get(age.turns) === 0 && reply.length <= MAX_ACKNOWLEDGEMENT_CHARS && age.turns > 0;
    for (const sentence of sentences.filter(isOwn)) {
      const lasting = lastingness(sentence, termsOf(head(reply, 2000)), usage) * (isNoted ? 1.3 : 1);
      sentence.lasting = Math.round(100 * Math.min(lasting, 1)) / 100;
    }
  }
}

function markAnswers(facts: Fact[]): void {
  for (const [index, answer] of facts.entries()) {
    const prompt = facts[index - 1];
    if (answer.kind !== 'user' || prompt?.kind !== 'agent' || !isAssent(textOf(answer.sentences))) continue;
    if (closingQuestion(prompt.sentences).length > 0) [prompt.isAnswered, answer.isAnswer] = [true, true];
  }
}

/** The todos that were ticked off, which are the chapters of a long turn. */
function finishedFacts({ scan, clean, at }: Reading): Fact[] {
  const finished = new Map<number, FactOf<'finished'>>();
  for (const todo of scan.todos.closed.values()) {
    if (todo.status !== 'done' || todo.text === '') continue;
    const fact = finished.get(todo.position) ?? { kind: 'finished', ...at('finished', todo), todos: [] };
    fact.todos.push(gist(clean(todo.text), NAME_CHARS));
    finished.set(todo.position, fact);
  }
  return [...finished.values()];
}

/** What was said and done, in order, as far as the scan has marked it. */
export function timelineOf(reading: Reading): Fact[] {
  const entries = entriesOf(reading);
  const facts = entries.flatMap((_, index) => factOf(entries, index, reading) ?? []);
  const plans = facts.filter((fact) => fact.kind === 'plan').filter(({ status }) => status !== 'rejected');
  for (const plan of plans.slice(0, -1)) plan.status = 'replaced';
  const lastEdits = new Map(facts.flatMap((fact) => (fact.kind === 'edit' ? [[fact.paths.join(), fact]] : [])));
  for (const edit of lastEdits.values()) edit.isLastOfFile = true;
  markLasting(facts, reading);
  markAnswers(facts);
  const talk = (kinds: string[]): Fact[] => facts.filter(({ kind }) => kinds.includes(kind)).reverse();
  markRepeats(
    [...talk(['agent', 'subagent']), ...talk(['summary'])].map((fact) => ('sentences' in fact ? fact.sentences : [])),
  );
  markOvertaken(facts.flatMap((fact) => (fact.kind === 'agent' && !fact.isClosing ? [fact.sentences] : [])));
  return [...facts, ...finishedFacts(reading)];
}
