import {
  excerptOutput,
  type Fields,
  type Json,
  type MessageBody,
  type ReadEvent,
  type Reader,
  type SessionMeta,
  type Source,
  type ToolAction,
  type ToolResult,
} from '@baton/session';
import { digest } from './digest.ts';
import { sessionFiles } from './layouts.ts';
import { readRow, type Span } from './lines.ts';
import { parseLog } from './parse-log.ts';
import { extend, type RowStep, resolve } from './row-views.ts';

/** How a call ended. `text` is its whole output, and `action` replaces the call's where the result knows better. */
export type Ending = Pick<ToolResult, 'outcome' | 'exitCode'> & { callId: unknown; text: string; action?: ToolAction };

/** A message. A call has the `callId` that its ending will name. */
export type Said = MessageBody & { callId?: unknown };

/** What one row holds. */
export interface Row {
  /** Its lasting id, if the format has any. */
  id?: string;
  /** In a format that can rewind, the id of the row that it follows, or null to start again. */
  parent?: string | null;
  messages?: Said[];
  endings?: Ending[];
  meta?: SessionMeta;
}

/** An agent that keeps each session in one JSON Lines file, and appends to it. */
export interface RowLog {
  agent: string;
  roots: Reader['roots'];
  /** The paths of session files below a root. `{id}` is the session's id, `{parent}` a subagent's parent, `*` any name. */
  layouts: string[];
  /** What is known from outside the rows. */
  describe?(source: Source, root: string): SessionMeta;
  /** A row without a time has that of the row before it. */
  timeOf(row: Fields): number | undefined;
  /** Undefined for a row of an unknown kind. `memo` is for the little that later rows must know, and is saved. */
  read(row: Fields, at: number, memo: Record<string, Json>): Row | undefined;
}

type State = {
  at: number;
  /** Messages so far. */
  count: number;
  /** The calls that have not ended. */
  calls: { id: string; key: string; type: ToolAction['type'] }[];
  memo: Record<string, Json>;
};

/** Older calls that never ended are not waited for. */
const MAX_OPEN_CALLS = 100;

type EndingPointer = [...Span, index: number];

function* endingEvents(endings: Ending[], span: Span, { calls }: State): Generator<ReadEvent<RowStep>> {
  for (const [index, { callId, text, action, ...verdict }] of endings.entries()) {
    // Some providers use the same call ids in every reply.
    const position = calls.findLastIndex(({ id }) => id === callId);
    const [call] = position === -1 ? [] : calls.splice(position, 1);
    if (!call) continue;
    const output = call.type === 'read' && verdict.outcome === 'ok' ? '' : text;
    // A command that gave no exit code has gone on in the background.
    if (call.type === 'run' && verdict.outcome === 'ok' && verdict.exitCode === undefined)
      verdict.outcome = 'unrecorded';
    const pointer: EndingPointer = [...span, index];
    yield { kind: 'result', key: call.key, result: { ...verdict, ...excerptOutput(output), pointer }, action };
  }
}

function* eventsOf(row: Row, span: Span, state: State): Generator<ReadEvent<RowStep>> {
  const { id, parent, messages = [], endings = [], meta } = row;
  if (meta) yield { kind: 'meta', meta };
  const step: RowStep = { id, parent };
  for (const [index, { callId, ...body }] of messages.entries()) {
    const key = id ? `${id}:${index}` : digest(`${state.count} ${body.text}`);
    state.count++;
    step.keys = [...(step.keys ?? []), key];
    if (body.kind === 'summary') step.compacts = true;
    if (body.kind === 'tool' && typeof callId === 'string')
      state.calls = [...state.calls.slice(-MAX_OPEN_CALLS), { id: callId, key, type: body.action.type }];
    yield { kind: 'message', key, body };
  }
  if (step.keys || parent !== undefined) yield { kind: 'step', step };
  yield* endingEvents(endings, span, state);
}

/** A whole reader, from where the files lie and what a row means. */
export function rowLogReader(log: RowLog): Reader<RowStep> {
  const { watches, locate, placeOf } = sessionFiles(log.layouts);
  return {
    agent: log.agent,
    roots: log.roots,
    watches,
    locate,
    *parse(source, cursor) {
      const { root, parent } = placeOf(source);
      const events = parseLog<State, RowStep>(source.file, cursor, {
        initialState: () => ({ at: source.modifiedAt, count: 0, calls: [], memo: {} }),
        readRow(fields, span, state) {
          state.at = log.timeOf(fields) ?? state.at;
          const row = log.read(fields, state.at, state.memo);
          return row ? eventsOf(row, span, state) : [{ kind: 'skipped', reason: 'of an unknown type' }];
        },
      });
      const meta: SessionMeta = {
        ...log.describe?.(source, root),
        ...(parent && { parent: { kind: 'subagent', id: parent } }),
      };
      for (const event of events) {
        if (event.kind === 'checkpoint') yield { kind: 'meta', meta };
        // Nobody types into a subagent's session.
        if (parent && event.kind === 'message' && event.body.kind === 'user')
          event.body = { kind: 'notice', reason: 'task', at: event.body.at, text: event.body.text };
        yield event;
      }
    },
    resolve,
    extend,
    expand({ file }, pointer) {
      const [offset, length, index] = pointer as EndingPointer;
      const fields = readRow(file, [offset, length]);
      const ending = fields && log.read(fields, 0, {})?.endings?.[index];
      return ending && { text: ending.text, images: [] };
    },
  };
}
