import {
  asFields,
  asNumber,
  asString,
  asTime,
  type Fields,
  isFields,
  type ReadEvent,
  type SessionMeta,
} from '@baton/session';
import { digest } from '../shared/digest.ts';
import { readLines, type Span } from '../shared/lines.ts';
import type { LogFormat } from '../shared/parse-log.ts';
import { abridge } from './abridge.ts';
import { idInFileName } from './folders.ts';
import { messageParts, type Part, wasCutShort } from './messages.ts';
import type { WindowLookup } from './models.ts';
import { toolResult } from './tools.ts';
import type { Step } from './views.ts';
import { IMPORTED } from './write.ts';

type State = {
  /** Entries so far, the header included. Version 1 has no ids and refers to entries by this count. */
  count: number;
  lastId: string | null;
  /** The byte at which the latest row ended. */
  end: number;
  /** The time of the latest entry with a message, and how many before it had that time too. */
  at: number;
  ties: number;
  /** The calls of the latest reply, as `[call id, key]`. Some providers reuse call ids in every reply. */
  calls: [string, string][];
};

type Events = ReadEvent<Step>[];

/** More than line ends and blanks between two rows: a line that did not parse. */
const MIN_BROKEN_LINE_BYTES = 8;

const LINKS_ONLY = new Set<unknown>([
  'session_info',
  'model_change',
  'thinking_level_change',
  'label',
  'custom',
  'usage',
]);

function contextTokens({ input, output, cacheRead, cacheWrite }: Fields): number | undefined {
  return [input, output, cacheRead, cacheWrite].reduce<number>((sum, n) => sum + (asNumber(n) ?? 0), 0) || undefined;
}

function modelMeta(provider: unknown, model: unknown, windowOf: WindowLookup): SessionMeta {
  if (typeof provider !== 'string' || typeof model !== 'string' || provider === IMPORTED) return {};
  const contextWindow = windowOf(provider, model);
  const name = `${provider}/${model}`;
  return contextWindow ? { model: name, contextWindow } : { model: name };
}

function metaOf(row: Fields, message: Fields, windowOf: WindowLookup): SessionMeta | undefined {
  if (message.role === 'assistant') {
    const meta = modelMeta(message.provider, message.model, windowOf);
    const tokens = contextTokens(asFields(message.usage));
    if (tokens) meta.contextTokens = tokens;
    return meta;
  }
  switch (row.type) {
    case 'session': {
      const parent = idInFileName(asString(row.parentSession ?? row.branchedFrom) ?? '');
      return {
        cwd: asString(row.cwd),
        effort: asString(row.thinkingLevel),
        parent: parent ? { kind: 'fork', id: parent } : undefined,
        ...modelMeta(row.provider, row.modelId, windowOf),
      };
    }
    case 'session_info':
      return { title: asString(row.name) ?? '' };
    case 'model_change':
      return modelMeta(row.provider, row.modelId, windowOf);
    case 'thinking_level_change':
      return { effort: asString(row.thinkingLevel) };
    default:
      return undefined;
  }
}

/** Finds the role of an earlier entry. Only an edit that rewrites one needs it, which is rare enough to read back for. */
function roleLookup(file: string): (id: unknown) => unknown {
  const roles = new Map<unknown, unknown>();
  let offset = 0;
  return (id) => {
    for (const line of roles.has(id) ? [] : readLines(file, offset)) {
      offset = line.end;
      if (line.kind === 'row') roles.set(line.row.id, asFields(line.row.message).role ?? 'custom');
    }
    return roles.get(id);
  };
}

/**
 * Keys come from time and text. Entry ids would not do: they are unique only within a file, and pi makes up new ones
 * when it upgrades a version 1 file.
 */
function addMessages(parts: Part[], at: number, sentAt: unknown, state: State, events: Events): string[] {
  state.ties = at === state.at ? state.ties + 1 : 0;
  state.at = at;
  if (parts.some((part) => part.callId)) state.calls = [];
  const keys: string[] = [];
  for (const { body, callId } of parts) {
    const key = digest(`${at} ${asNumber(sentAt)} ${state.ties} ${keys.length} ${body.text}`);
    keys.push(key);
    if (callId) state.calls.push([callId, key]);
    events.push({ kind: 'message', key, body });
  }
  return keys;
}

export function entryFormat(file: string, windowOf: WindowLookup): LogFormat<State, Step> {
  const roleOf = roleLookup(file);

  /** Undefined for an entry of a kind that is not known. */
  function partsOf(row: Fields, at: number, span: Span): Part[] | undefined {
    switch (row.type) {
      case 'message':
        return messageParts(asFields(row.message), at, span);
      case 'custom_message':
        return messageParts({ ...row, role: 'custom' }, at, span);
      case 'compaction':
      case 'branch_summary': {
        const of = row.type === 'compaction' ? 'compaction' : 'branch';
        return [{ body: { kind: 'summary', at, text: asString(row.summary) ?? '', of } }];
      }
      case 'context_edit':
        if (!isFields(row.replacement)) return [];
        return messageParts({ role: roleOf(row.targetId), content: row.replacement.content }, at, span);
      default:
        return LINKS_ONLY.has(row.type) ? [] : undefined;
    }
  }

  function readRow(row: Fields, span: Span, state: State): Events {
    const events: Events = [];
    const index = state.count++;
    const followsBrokenLine = span[0] - state.end >= MIN_BROKEN_LINE_BYTES;
    state.end = span[0] + span[1];
    const message = asFields(row.message);
    const meta = metaOf(row, message, windowOf);
    if (meta) events.push({ kind: 'meta', meta });
    if (row.type === 'session') return events;

    const at = asTime(row.timestamp) ?? asTime(message.timestamp) ?? state.at;
    const parts = partsOf(row, at, span);
    if (!parts) events.push({ kind: 'skipped', reason: 'of an unknown type' });
    // A stray row with no place in the tree must not become its leaf.
    if (!parts && typeof row.id !== 'string') return events;

    const parent = 'parentId' in row ? (asString(row.parentId) ?? null) : state.lastId;
    const step: Step = { id: asString(row.id) ?? `#${index}`, parent };
    if (followsBrokenLine && state.lastId) step.beforeGap = state.lastId;
    if (parts?.length) step.keys = addMessages(parts, at, message.timestamp, state, events);
    if (wasCutShort(message) || message.excludeFromContext === true) step.unsent = true;
    if (row.type === 'compaction')
      step.keepsFrom = asString(row.firstKeptEntryId) ?? `#${asNumber(row.firstKeptEntryIndex)}`;
    if (row.type === 'context_edit') step.replaces = asString(row.targetId) ?? '';
    state.lastId = step.id;
    events.push({ kind: 'step', step });

    if (message.role !== 'toolResult') return events;
    const answered = state.calls.findIndex(([id]) => id === message.toolCallId);
    const key = answered === -1 ? undefined : state.calls.splice(answered, 1)[0]?.[1];
    if (key) events.push({ kind: 'result', key, result: toolResult(message, span) });
    return events;
  }

  return { initialState: () => ({ count: 0, lastId: null, end: 0, at: 0, ties: 0, calls: [] }), abridge, readRow };
}
