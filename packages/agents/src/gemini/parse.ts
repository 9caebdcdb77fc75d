import { readFileSync } from 'node:fs';
import {
  asFields,
  asList,
  asString,
  asTime,
  type Expanded,
  type Fields,
  isFields,
  type Json,
  type Pointer,
  parseJson,
  type ReadEvent,
  type SessionMeta,
  type Source,
} from '@baton/session';
import { readJson } from '../shared/files.ts';
import { readRow, type Span } from '../shared/lines.ts';
import { parseLog, rowEvents } from '../shared/parse-log.ts';
import { projectOf } from './folders.ts';
import { isLegacyFile, parentOf, projectFolderOf, readSessionId } from './locate.ts';
import { callsOf, imagesOf, outputOf, textsOf } from './parts.ts';
import { typedText } from './prompts.ts';
import { type RowPointer, type RowState, readMessage, rowKey } from './rows.ts';
import { SHELL_TOOL, shellOutput } from './tools.ts';
import type { Step } from './views.ts';

const MAX_LEGACY_BYTES = 256 * 1024 * 1024;
const IMPORTED = /^Imported session from (.+)$/;

type Events = Generator<ReadEvent<Step>>;

const initialState = (source: Source): RowState => ({
  sessionId: source.id,
  isSubagent: Boolean(parentOf(source.file)),
  unknownFolder: null,
  at: 0,
  reply: null,
});

/** A subagent's `summary` is its result, not a title. */
function titleIn(fields: Fields, source: Source): SessionMeta {
  const title = asString(fields.summary)?.trim();
  return title && !parentOf(source.file) ? { title } : {};
}

function readHeader(header: Fields, source: Source, state: RowState): ReadEvent<Step> {
  const cwd = projectOf(projectFolderOf(source.file));
  const id = parentOf(source.file);
  state.unknownFolder = cwd ? null : (asString(header.projectHash) ?? null);
  state.at ||= Math.max((asTime(header.startTime) ?? 0) - 1, 0);
  const parent = id ? ({ kind: 'subagent', id } as const) : undefined;
  return { kind: 'meta', meta: { ...titleIn(header, source), ...(cwd && { cwd }), ...(parent && { parent }) } };
}

/** A fork is an import, whose first row names the file that it came from. */
function* readForkLink(row: Fields): Events {
  const file = IMPORTED.exec(asString(row.content) ?? '')?.[1];
  try {
    const id = file?.match(/\.jsonl?$/) && readSessionId(file);
    if (id) yield { kind: 'meta', meta: { parent: { kind: 'fork', id } } };
  } catch {
    // The original is gone.
  }
}

function* readListChange(row: Fields, span: Span, state: RowState): Events {
  const keys = (ids: unknown): string[] =>
    asList(ids).flatMap((id) => (typeof id === 'string' ? [rowKey(id, state)] : []));
  const { removeIds, orderIds } = asFields(row.$patch);
  const { messages } = asFields(row.$set);

  if (Array.isArray(messages)) {
    const [rows, since] = [messages.map(asFields), state.reply ? state.at : 0];
    const added = rows.filter(({ timestamp }) => (asTime(timestamp) ?? since) >= since);
    for (const message of added) yield* readMessage(message, span, state);
    yield { kind: 'step', step: { order: keys(rows.map(({ id }) => id)), only: true } };
  }
  if (typeof row.$rewindTo === 'string') yield { kind: 'step', step: { rewindTo: rowKey(row.$rewindTo, state) } };
  // A patch's `updates` only restate messages, or mask outputs that history should keep.
  if (removeIds) yield { kind: 'step', step: { remove: keys(removeIds) } };
  if (orderIds) yield { kind: 'step', step: { order: keys(orderIds) } };
}

function* readRecord(row: Fields, span: Span, source: Source, state: RowState): Events {
  if (row.$set || row.$patch || row.$rewindTo) {
    const meta = titleIn(asFields(row.$set), source);
    if (meta.title) yield { kind: 'meta', meta };
    yield* readListChange(row, span, state);
  } else if (row.sessionId) {
    yield readHeader(row, source, state);
    if (row.messages) yield* readListChange({ $set: row }, span, state);
  } else {
    if (row.type === 'info') yield* readForkLink(row);
    yield* readMessage(row, span, state);
  }
}

/** The older layout is one JSON object, written anew after every message. */
function* parseLegacy(source: Source, cursor: Json | undefined): Events {
  if (cursor === source.stamp) return yield { kind: 'checkpoint', cursor };
  if (source.bytes > MAX_LEGACY_BYTES) throw new Error('it is in the older layout and larger than 256 MB');
  const session = parseJson(readFileSync(source.file, 'utf8').trim());
  if (!isFields(session)) throw new Error('it is not valid JSON');

  if (cursor !== undefined) yield { kind: 'restart' };
  const state = initialState(source);
  yield readHeader(session, source, state);
  for (const row of asList(session.messages)) yield* rowEvents(() => readMessage(asFields(row), undefined, state));
  yield { kind: 'checkpoint', cursor: source.stamp };
}

export function parse(source: Source, cursor: Json | undefined): Events {
  if (isLegacyFile(source.file)) return parseLegacy(source, cursor);
  return parseLog<RowState, Step>(source.file, typeof cursor === 'string' ? undefined : cursor, {
    initialState: () => initialState(source),
    readRow: (row, span, state) => readRecord(row, span, source, state),
  });
}

export function expand(source: Source, pointer: Pointer): Expanded | undefined {
  const { span, id, call: callId } = pointer as RowPointer;
  const record = asFields(span ? readRow(source.file, span) : readJson(source.file));
  const rows = [record, ...asList(record.messages ?? asFields(record.$set).messages).map(asFields)];
  const row = rows.find((candidate) => candidate.id === id);
  if (!row) return undefined;
  if (callId === undefined) {
    const images = imagesOf(row.content);
    return { text: images.length > 0 ? typedText(row) : textsOf(row.content).join(''), images };
  }
  const call = callsOf(row).find((candidate) => candidate.id === callId);
  const result = call ? call.result : row.content;
  const { text } = outputOf(result, callId);
  return { text: call?.name === SHELL_TOOL ? shellOutput(text).text : text, images: imagesOf(result) };
}
