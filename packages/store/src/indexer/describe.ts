import {
  lastHandoffId,
  type Message,
  type MessageBody,
  oneLine,
  printable,
  type SessionMeta,
  type StopReason,
} from '@baton/session';
import { messageIdRange, numberOfMessage } from '../ids.ts';
import { messagesIn } from '../messages/read.ts';
import { countOf, positionOf, sliceRuns } from '../messages/runs.ts';
import { type Index, perIndex } from '../open-index.ts';
import type { Reading, SessionRow } from '../schema.ts';
import { latestPlausibleTime } from '../sessions/session.ts';
import { hashKey } from './numbering.ts';
import { projectOf } from './project.ts';
import { fallbackTitle, withoutBriefHeading } from './title.ts';

const COMPACTION = 'compaction';
const SUBAGENT = 'subagent:';
const ENDING_MESSAGES = 6;

const marksBetween = perIndex(({ sqlite }) =>
  sqlite.prepare<[number, number], { id: number; mark: string }>(
    'select id, mark from messages indexed by messages_marked where id between ? and ? and mark is not null',
  ),
);

/** Marks the few messages that describe a session, so that describing it never reads them all. */
export function markOf(message: MessageBody): string | null {
  if (message.kind === 'summary') return message.of === 'compaction' ? COMPACTION : null;
  if (message.kind === 'tool' && message.action.type === 'subagent') return SUBAGENT + (message.action.sessionId ?? '');
  return (message.kind === 'user' && lastHandoffId(message.text)) || null;
}

/** The ids of the subagents that a session's calls say they started. */
export const delegatedIds = (index: Index, rowId: number): string[] =>
  marksBetween(index)
    .all(...messageIdRange(rowId))
    .flatMap(({ mark }) => (mark.startsWith(SUBAGENT) ? mark.slice(SUBAGENT.length) : []));

export const compactionsOf = (index: Index, rowId: number): number[] =>
  marksBetween(index)
    .all(...messageIdRange(rowId))
    .flatMap(({ id, mark }) => (mark === COMPACTION ? numberOfMessage(id) : []));

function marksIn(index: Index, { session, history }: Reading): string[] {
  return marksBetween(index)
    .all(...messageIdRange(session))
    .map(({ id, mark }) => ({ mark, position: positionOf(history, numberOfMessage(id)) }))
    .filter(({ position }) => position >= 0)
    .sort((a, b) => a.position - b.position)
    .map(({ mark }) => mark);
}

const isAside = (message: Message): boolean =>
  message.baton !== undefined ||
  (message.kind === 'notice' && ['info', 'undelivered', 'subagent-report'].includes(message.reason));

function stopOf(last: Message | undefined): StopReason | null {
  switch (last?.kind) {
    case 'notice':
      if (last.reason === 'usage-limit') return 'usage-limit';
      return last.reason === 'interrupt' ? 'interrupted' : null;
    case 'assistant':
      return last.aborted ? 'interrupted' : null;
    case 'tool':
      return last.aborted || last.result?.outcome === 'interrupted' ? 'interrupted' : null;
    default:
      return null;
  }
}

function endOf(
  before: SessionRow,
  { allowance }: SessionMeta,
  last?: Message,
): Pick<SessionRow, 'stop' | 'limitResetsAt'> {
  const stop = stopOf(last);
  const wasAnswered = !stop && (last?.kind === 'assistant' || last?.kind === 'tool');
  const ifAhead = (time: number | null | undefined): number | null => (time && time > (last?.at ?? 0) ? time : null);
  // A limit outlasts a prompt that is typed under it, and an Esc that ends the wait.
  const earlier = wasAnswered ? null : ifAhead(before.limitResetsAt);
  if (stop !== 'usage-limit') return { stop: earlier ? 'usage-limit' : stop, limitResetsAt: earlier };
  const stated = last?.kind === 'notice' ? last.resetsAt : undefined;
  const usedUpUntil = allowance && allowance.usedPercent >= 100 ? ifAhead(allowance.resetsAt) : null;
  return { stop, limitResetsAt: stated ?? usedUpUntil ?? earlier };
}

function firstOfConversation(history: Iterable<Message>): Message | undefined {
  for (const message of history) if (message.kind !== 'notice') return message;
  return undefined;
}

const cleaned = (text: string | undefined): string | null => oneLine(printable(text ?? '')) || null;

const tokenCount = (figure = -1): number | null =>
  figure >= 0 && figure <= Number.MAX_SAFE_INTEGER ? Math.round(figure) : null;

/** A time in the future comes from a wrong clock, and counts only where there is no other. */
const latestOf = (times: number[]): number =>
  Math.max(0, ...times.filter((time) => time <= latestPlausibleTime())) || Math.max(0, ...times);

/** Brings up to date what the list shows of a session. It reads the two ends of the history, however long that is. */
export function describeSession(index: Index, session: SessionRow, reading: Reading): SessionRow {
  const { meta, history } = reading;
  const messageCount = countOf(history);
  const first = firstOfConversation(messagesIn(index, session, history));
  const endingRuns = sliceRuns(history, Math.max(messageCount - ENDING_MESSAGES, 0), ENDING_MESSAGES);
  const ending = [...messagesIn(index, session, endingRuns)];
  const marks = marksIn(index, reading);
  const handoffId = marks.findLast((mark) => mark !== COMPACTION && !mark.startsWith(SUBAGENT)) ?? null;
  const cwd = meta.cwd || null;
  const parent = meta.parent?.id === session.id ? undefined : meta.parent;
  const updatedAt = latestOf(ending.map(({ at }) => at)) || session.modifiedAt;
  return {
    ...session,
    ...(parent && { parentId: parent.id, parentKind: parent.kind }),
    empty: !first,
    agentTitle: cleaned(handoffId ? withoutBriefHeading(meta.title) : meta.title),
    fallbackTitle: fallbackTitle(messagesIn(index, session, history)),
    cwd,
    // Found once: the folder may be deleted later.
    project: cwd === session.cwd ? session.project : cwd && projectOf(cwd),
    branch: cleaned(meta.branch),
    model: cleaned(meta.model),
    effort: cleaned(meta.effort),
    contextTokens: tokenCount(meta.contextTokens),
    contextWindow: tokenCount(meta.contextWindow) || null,
    createdAt: Math.min(first?.at || updatedAt, updatedAt),
    updatedAt,
    messageCount,
    compactions: marks.filter((mark) => mark === COMPACTION).length,
    ...endOf(
      session,
      meta,
      ending.findLast((message) => !isAside(message)),
    ),
    lastHandoffId: handoffId,
    origin: first ? hashKey(`${session.agent} ${first.at} ${first.text}`) : null,
  };
}
