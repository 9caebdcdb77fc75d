import {
  asFields,
  asList,
  asNumber,
  asString,
  type Expanded,
  type Fields,
  type Json,
  type Pointer,
  type ReadEvent,
  type SessionMeta,
  type Source,
} from '@baton/session';
import type { Host } from '../agent.ts';
import { rowEvents } from '../shared/parse-log.ts';
import { modelIn, type WindowOf } from './config.ts';
import { openStored } from './locate.ts';
import {
  announcesUserCommand,
  fieldsOf,
  imagesIn,
  type PartPointer,
  plainText,
  promptPieces,
  replyPieces,
  taskPieces,
} from './messages.ts';
import type { StoredMessage, StoredRecord, StoredSession } from './stored.ts';
import { outputOf } from './tools.ts';
import type { MessageStep, Step } from './views.ts';

const CHECKPOINT_MESSAGES = 500;
const FAMILY_CHARS = 14;

/** What a session is called until the model has named it. */
const PLACEHOLDER_TITLE = /^(?:New|Child) session - \d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** Rows change in place until their reply ends, so each pass reads again from the latest reply on. */
type Cursor = {
  /** Starts every key: the end of the id of the session that this one was first forked from, or of its own. */
  family: string;
  /** When the latest reply was created, and how many messages came before. */
  since: number;
  before: number;
  /** The steps given for the messages since then. */
  open: MessageStep[];
  /** The latest prompt that stands for a command that the user ran. */
  userCommand: string | null;
  revert: string | null;
  isSubagent: boolean;
};

type Events = Generator<ReadEvent<Step>>;

function usageOf(data: Fields, windowOf: WindowOf): SessionMeta {
  const model = modelIn(data);
  const tokens = asFields(data.tokens);
  const { read, write } = asFields(tokens.cache);
  const request = [tokens.input, read, write].reduce((sum: number, count) => sum + (asNumber(count) ?? 0), 0);
  // Once a summary is written, it is all that is left of the request that asked for it.
  const contextTokens = data.summary === true ? asNumber(tokens.output) : request;
  if (!model || data.summary === true) return contextTokens ? { contextTokens } : {};
  const contextWindow = windowOf(model);
  return {
    model: `${model.providerID}/${model.modelID}`,
    ...(contextTokens && { contextTokens }),
    ...(contextWindow && { contextWindow }),
  };
}

function* readMessage(message: StoredMessage, parts: StoredRecord[], key: string, cursor: Cursor): Events {
  const { id, created, data = {} } = message;
  const fields = fieldsOf(parts);
  if (parts.some((part) => !part.data)) yield { kind: 'skipped', reason: 'not a JSON object' };
  if (announcesUserCommand(fields)) cursor.userCommand = id;
  const byUser = data.parentID === cursor.userCommand;
  const isPrompt = data.role === 'user';
  const readPrompt = cursor.isSubagent ? taskPieces : promptPieces;
  const pieces = isPrompt ? readPrompt(message, fields) : replyPieces(message, parts, byUser);
  for (const [suffix, body] of pieces) yield { kind: 'message', key: key + suffix, body };

  // OpenCode sends what was said before an interrupt, but nothing of a reply that failed.
  const failed = data.error && asFields(data.error).name !== 'MessageAbortedError';
  const step: MessageStep = {
    id,
    at: created,
    keys: pieces.map(([suffix]) => key + suffix),
    sent: failed ? 0 : pieces.filter(([, body]) => isPrompt || body.kind !== 'notice').length,
    tailStart: asString(fields.find((part) => part.type === 'compaction')?.tail_start_id),
    summarises: pieces[0]?.[1].kind === 'summary' ? (asString(data.parentID) ?? id) : undefined,
  };
  if (cursor.open.some((given) => JSON.stringify(given) === JSON.stringify(step))) return;
  cursor.open = [...cursor.open.filter((given) => given.id !== id), step];
  yield { kind: 'step', step };
}

/** False once messages were deleted, which is how a prompt makes an `/undo` final. */
function hasOnlyGrown(session: StoredSession, { since, before, open }: Cursor): boolean {
  const ids = new Set(Array.from(session.messages(since), ({ id }) => id));
  return session.countBefore(since) === before && open.every(({ id }) => ids.has(id));
}

function* start(
  source: Source,
  session: StoredSession,
  family: string | undefined,
): Generator<ReadEvent<Step>, Cursor> {
  const { parentId } = session.info;
  const originals = parentId ? [] : session.originals();
  const [closest] = originals.toSorted((a, b) => b.shared - a.shared);
  if (parentId) yield { kind: 'meta', meta: { parent: { kind: 'subagent', id: parentId } } };
  else if (closest) yield { kind: 'meta', meta: { parent: { kind: 'fork', id: closest.id } } };
  const first = originals[0]?.id ?? source.id;
  return {
    family: family ?? first.slice(-FAMILY_CHARS),
    since: 0,
    before: 0,
    open: [],
    userCommand: null,
    revert: null,
    isSubagent: Boolean(parentId),
  };
}

function* readSession(source: Source, session: StoredSession, saved: Cursor | undefined, windowOf: WindowOf): Events {
  // A fork is created empty and filled afterwards, so it can be recognised only once it has a reply.
  const resumed = saved && saved.since > 0 && hasOnlyGrown(session, saved) ? structuredClone(saved) : undefined;
  if (saved && !resumed) yield { kind: 'restart' };
  const cursor = resumed ?? (yield* start(source, session, saved?.since ? saved.family : undefined));

  const { directory: cwd, title, revert } = session.info;
  yield { kind: 'meta', meta: { ...(cwd && { cwd }), ...(title && !PLACEHOLDER_TITLE.test(title) && { title }) } };
  const hidden = asString(revert.messageID) ?? null;
  if (hidden !== cursor.revert) yield { kind: 'step', step: { revert: hidden } };
  cursor.revert = hidden;

  let [count, previous, sameTime] = [cursor.before, -1, 0];
  for (const message of session.messages(cursor.since)) {
    const { id, created, data } = message;
    // A fork keeps only the times of what it copies, so those make the key.
    [sameTime, previous] = [created === previous ? sameTime + 1 : 0, created];
    const key = `${cursor.family}:${created.toString(36)}${sameTime ? `+${sameTime}` : ''}`;
    if (data?.role === 'assistant') {
      [cursor.since, cursor.before] = [created, count - sameTime];
      cursor.open = cursor.open.filter(({ at }) => at >= created);
      yield { kind: 'meta', meta: usageOf(data, windowOf) };
    }
    if (data?.role === 'user' || data?.role === 'assistant') {
      const parts = session.parts(id);
      yield* rowEvents(() => readMessage(message, parts, key, cursor));
    } else yield { kind: 'skipped', reason: data ? 'of an unknown type' : 'not a JSON object' };
    if (++count % CHECKPOINT_MESSAGES === 0) yield { kind: 'checkpoint', cursor: structuredClone(cursor) };
  }
  yield { kind: 'checkpoint', cursor };
}

export function* parse(source: Source, cursor: Json | undefined, host: Host, windowOf: WindowOf): Events {
  const session = openStored(source, host);
  try {
    yield* readSession(source, session, cursor as Cursor | undefined, windowOf);
  } finally {
    session.close();
  }
}

export function expand(source: Source, pointer: Pointer, host: Host): Expanded | undefined {
  const { message, part } = pointer as PartPointer;
  let session: StoredSession | undefined;
  try {
    session = openStored(source, host);
    const parts = fieldsOf(session.parts(message).filter(({ id }) => part === undefined || id === part));
    if (parts.length === 0) return undefined;
    if (part === undefined) return { text: plainText(parts), images: imagesIn(parts) };
    const state = asFields(parts[0]?.state);
    return { text: outputOf(state), images: imagesIn(asList(state.attachments).map(asFields)) };
  } catch {
    return undefined;
  } finally {
    session?.close();
  }
}
