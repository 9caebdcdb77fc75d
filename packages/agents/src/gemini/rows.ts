import { isAbsolute } from 'node:path';
import {
  asFields,
  asNumber,
  asString,
  asTime,
  type Fields,
  type MessageBody,
  type NoticeBody,
  type ReadEvent,
  type SessionMeta,
} from '@baton/session';
import { callText } from '../shared/call-text.ts';
import type { Span } from '../shared/lines.ts';
import { apiErrorNotice } from '../shared/notices.ts';
import { folderWithHash } from './folders.ts';
import { callsOf, responsesOf, textsOf } from './parts.ts';
import { isDroppedOnResume, promptOf } from './prompts.ts';
import { actionOf, answersIn, hasEnded, pathOf, resultOf } from './tools.ts';
import type { Entry, Step } from './views.ts';

const CONTEXT_WINDOW_TOKENS = 1_048_576;
const GEMMA_CONTEXT_WINDOW_TOKENS = 256_000;
const MARKED_CHARS = 64;
const MIN_UNIQUE_ID_CHARS = 32;

/** Replies that the CLI writes in the model's name. */
const STOCK_REPLIES = [
  'Got it. Thanks for the additional context!',
  '[The previous response was interrupted before it completed.]',
];
const CANCELLED = /^(?:Request cancelled|User cancelled the request)/;

/** Where a row is: no span in the older layout, and a call's id to mean that call's output. */
export type RowPointer = { span?: Span; id: string; call?: string };

/** A reply is written again as each call starts and ends. This is what was already read of it. */
type Reply = { row: string; text: number | null; calls: { id: string; done: boolean }[] };

export type RowState = {
  sessionId: string;
  isSubagent: boolean;
  /** The hash of the working folder, while that folder is unknown. */
  unknownFolder: string | null;
  at: number;
  reply: Reply | null;
};

type Events = Generator<ReadEvent<Step>>;

interface Place {
  key: string;
  at: number;
  pointer: RowPointer;
}

/** A fork keeps the rows' ids, so a random id is the key. One made up by hand may recur in any session. */
export const rowKey = (id: string, { sessionId }: RowState): string =>
  id.length >= MIN_UNIQUE_ID_CHARS ? id : `${sessionId}:${id}`;

/** Enough to tell a message's copy from its neighbours, at a cost that does not grow with its length. */
function markOf(text: string): number {
  const trimmed = text.trim();
  let mark = trimmed.length;
  for (let at = 0; at < Math.min(trimmed.length, MARKED_CHARS); at++) {
    mark = (Math.imul(mark, 31) + trimmed.charCodeAt(at)) >>> 0;
  }
  return mark;
}

function usageOf(row: Fields): SessionMeta {
  const model = asString(row.model);
  const contextTokens = asNumber(asFields(row.tokens).input);
  const contextWindow = model?.startsWith('gemma') ? GEMMA_CONTEXT_WINDOW_TOKENS : CONTEXT_WINDOW_TOKENS;
  return { ...(model && { model, contextWindow }), ...(contextTokens && { contextTokens }) };
}

function* findFolder(call: Fields, state: RowState): Events {
  const path = asString(asFields(call.resultDisplay).filePath) ?? pathOf(asFields(call.args));
  const cwd = state.unknownFolder && path && isAbsolute(path) && folderWithHash(path, state.unknownFolder);
  if (!cwd) return;
  state.unknownFolder = null;
  yield { kind: 'meta', meta: { cwd } };
}

function* readReply(row: Fields, { key, at, pointer }: Place, state: RowState): Events {
  const known = state.reply?.row === key ? state.reply : undefined;
  const reply: Reply = { row: key, text: known?.text ?? null, calls: [...(known?.calls ?? [])] };
  const entries: Entry[] = [];
  if (row.model && (!known || row.tokens)) yield { kind: 'meta', meta: usageOf(row) };

  const text = textsOf(row.content).join('');
  const isStock = Array.isArray(row.content) && !row.model && STOCK_REPLIES.includes(text);
  if (text.trim() !== '' && !isStock && markOf(text) !== reply.text) {
    if (reply.text === null) entries.push(['', 'assistant', markOf(text)]);
    reply.text = markOf(text);
    yield { kind: 'message', key, body: { kind: 'assistant', at, text } };
  }

  for (const [index, call] of callsOf(row).entries()) {
    const [id, before] = [asString(call.id) ?? '', reply.calls[index]];
    // Only a cancelled call gets a second result.
    if (before && (before.done ? call.status !== 'cancelled' : !hasEnded(call))) continue;
    const action = actionOf(call);
    const result = resultOf(call, { ...pointer, call: id });
    const [name, brief] = [asString(call.name) ?? 'tool', callText(action, asFields(call.args))];
    const body: MessageBody = { kind: 'tool', at: asTime(call.timestamp) ?? at, name, text: brief, action, result };
    yield { kind: 'message', key: `${key}/${index}`, body };
    if (!before) entries.push([`/${index}`, 'tool', markOf(id)]);
    reply.calls[index] = { id, done: result !== undefined };

    for (const [number, answer] of (result && !before?.done ? answersIn(call) : []).entries()) {
      entries.push([`/${index}/${number}`, 'user', markOf(answer.text)]);
      yield { kind: 'message', key: `${key}/${index}/${number}`, body: { kind: 'user', at: body.at, ...answer } };
    }
    yield* findFolder(call, state);
  }

  state.reply = reply;
  if (!known) yield { kind: 'step', step: { row: key, at, entries } };
  else if (entries.length > 0) yield { kind: 'step', step: { row: key, at, entries, more: true } };
}

function* readPrompt(row: Fields, { key, at, pointer }: Place, { reply, isSubagent }: RowState): Events {
  // Results are stored twice. This copy counts only where the call has none, as in a copied turn.
  for (const response of responsesOf(row.content)) {
    const index = reply?.calls.findIndex(({ id, done }) => id === response.id && !done) ?? -1;
    const call = { id: response.id, name: response.name, result: [{ functionResponse: response }] };
    const result = index !== -1 && resultOf(call, { ...pointer, call: asString(response.id) });
    if (result) yield { kind: 'result', key: `${reply?.row}/${index}`, result };
  }

  const body = promptOf(row, at, pointer, isSubagent);
  if (body) yield { kind: 'message', key, body };
  const [first = ''] = textsOf(row.content);
  const entries: Entry[] = body ? [['', body.kind, markOf(first)]] : [];
  yield { kind: 'step', step: { row: key, at, entries, ...(isDroppedOnResume(first) && { unsent: true }) } };
}

/** Most `info` rows are hints for the screen, which say nothing about the work. */
function noticeOf(row: Fields, at: number): NoticeBody | undefined {
  const text = textsOf(row.content).join('');
  if (row.type === 'error' && text.includes('API Error')) return apiErrorNotice(at, text);
  if (CANCELLED.test(text)) return { kind: 'notice', reason: 'interrupt', at, text };
  return row.type === 'info' || text.trim() === '' ? undefined : { kind: 'notice', reason: 'info', at, text };
}

function* readNotice(row: Fields, { key, at }: Place): Events {
  const body = noticeOf(row, at);
  if (body) yield { kind: 'message', key, body };
  yield { kind: 'step', step: { row: key, at, entries: body ? [['', 'notice', 0]] : [], unsent: true } };
}

/** A message record, of either layout. */
export function* readMessage(row: Fields, span: Span | undefined, state: RowState): Events {
  const id = asString(row.id);
  if (!id) return yield { kind: 'skipped', reason: 'of an unknown type' };
  const place = { key: rowKey(id, state), at: asTime(row.timestamp) ?? state.at, pointer: { span, id } };
  if (row.type === 'gemini') yield* readReply(row, place, state);
  else if (row.type === 'user') yield* readPrompt(row, place, state);
  else if (row.type === 'info' || row.type === 'warning' || row.type === 'error') yield* readNotice(row, place);
  else yield { kind: 'skipped', reason: 'of an unknown type' };
  state.at = Math.max(state.at, place.at);
}
