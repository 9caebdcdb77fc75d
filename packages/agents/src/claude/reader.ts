import {
  asFields,
  asString,
  asTime,
  type Expanded,
  type Fields,
  type Pointer,
  type ReadEvent,
  type Reader,
  type Source,
} from '@baton/session';
import type { Host } from '../agent.ts';
import { blocksOf } from '../shared/blocks.ts';
import { readRow, type Span } from '../shared/lines.ts';
import { type LogFormat, parseLog, rowEvents } from '../shared/parse-log.ts';
import { abridge } from './abridge.ts';
import { notifiedResults } from './background.ts';
import { isSubagentFile, locate, sessionRoots, watches } from './folders.ts';
import { type LinkState, linkRow } from './links.ts';
import { imagesOf, textsOf } from './markup.ts';
import { type MessageState, queuedPrompt, type RowPointer, readMessages, shellOutput } from './messages.ts';
import { type MetaState, movedMeta, rowMeta, titleMeta } from './meta.ts';
import { promptText } from './prompts.ts';
import { announce, deliver, type Queued, readQueueRow } from './queue.ts';
import { outputOf } from './results.ts';
import { type PackedStep, pack, unpack } from './stretches.ts';
import { extend, resolve, type Step } from './tree.ts';

/** Rows that say nothing about the conversation. The `api-request` ones repeat it. */
const BOOKKEEPING = new RegExp(
  [
    '^(?:api-request|file-history|agent-|artifact-|attribution-|worktree-)',
    '(?:^|-)(?:latch|link|mode|ref)$',
    '^(?:bridge-session|call-started|content-replacement|continued-in|cost-state|declined-call|ended-by-model)$',
    '^(?:history-suppression|progress|tag|tools-used)$',
  ].join('|'),
);

type State = LinkState &
  MessageState &
  MetaState & {
    /** The time of the latest row that had one. */
    at: number;
    rows: number;
    queue: Queued[];
    warmingUp?: boolean;
  };

type Events = Generator<ReadEvent<Step>>;

const promptOf = (row: Fields): unknown => queuedPrompt(row)?.prompt ?? asFields(row.message).content;

/**
 * Some versions start each subagent once at startup, to fill the cache. Those that do not store a subagent's prompt
 * leave a lone greeting.
 */
function isWarmUp(row: Fields, state: State): boolean {
  if (state.rows === 1) state.warmingUp = row.type === 'user' && promptText(promptOf(row)) === 'Warmup';
  const isGreeting = row.type === 'assistant' && row.parentUuid === null && textsOf(promptOf(row)).length > 0;
  return state.warmingUp || isGreeting;
}

/** The hot path, so it fills a list: generators cost more than the work that they would do here. */
function treeRow(row: Fields, span: Span, source: Source, state: State): ReadEvent<Step>[] {
  // Older versions mix their subagents' rows into the main file. What they found is in their call's result.
  if (row.isSidechain === true && !state.isSubagent) return [];
  state.rows++;
  const meta = rowMeta(row, source, state);
  const events: ReadEvent<Step>[] = meta ? [{ kind: 'meta', meta }] : [];

  if (state.queue.length > 0) {
    const texts = row.type === 'assistant' ? [] : textsOf(promptOf(row));
    if (texts.length > 0) events.push(...deliver(state.queue, texts.join('\n')));
    events.push(...announce(state.queue));
  }

  const id = asString(row.uuid) || `${source.id}:${state.rows}`;
  const link = linkRow(row, id, state);
  const current = { row, id, at: state.at, span, file: source.file };
  // Later rows hang from this one, so its link is kept even if its content cannot be read.
  const read = state.isSubagent && isWarmUp(row, state) ? [] : rowEvents<Step>(() => readMessages(current, state));
  for (const event of read) {
    events.push(event);
    if (event.kind !== 'message') continue;
    link.keys = link.keys ? [...link.keys, event.key] : [event.key];
  }
  events.push({ kind: 'step', step: link });
  return events;
}

function* titleRow(row: Fields, state: State): Events {
  const [leaf, title] = [asString(row.leafUuid), asString(row.summary)];
  if (leaf && title && leaf !== state.last && !state.reply.includes(leaf)) state.summary = { leaf, title };
  else {
    const meta = titleMeta(row, state);
    if (meta) yield { kind: 'meta', meta };
  }
}

function eventsOf(row: Fields, span: Span, source: Source, state: State): Iterable<ReadEvent<Step>> {
  state.at = asTime(row.timestamp) ?? state.at;
  switch (row.type) {
    case 'user':
    case 'assistant':
    case 'system':
    case 'attachment':
      return treeRow(row, span, source, state);
    case 'queue-operation':
      // The session may end before a notification is delivered.
      return [
        ...notifiedResults(state.background, asString(row.content) ?? ''),
        ...readQueueRow(row, state.queue, state.at, state.last),
      ];
    case 'relocated':
    case 'worktree-state': {
      const meta = state.isSubagent ? undefined : movedMeta(row, state);
      return meta ? [{ kind: 'meta', meta }] : [];
    }
    case 'custom-title':
    case 'ai-title':
    case 'summary':
      return titleRow(row, state);
    case 'last-prompt': {
      const leaf = row.leafUuid === state.last ? state.last : asString(row.leafUuid);
      return leaf ? [{ kind: 'step', step: row.explicit === true ? { leaf, explicit: true } : { leaf } }] : [];
    }
  }
  if (typeof row.uuid === 'string' && 'parentUuid' in row) return treeRow(row, span, source, state);
  return BOOKKEEPING.test(asString(row.type) ?? '') ? [] : [{ kind: 'skipped', reason: 'of an unknown type' }];
}

const formatOf = (source: Source): LogFormat<State, Step> => ({
  initialState: () => ({
    isSubagent: isSubagentFile(source.file),
    at: source.modifiedAt,
    rows: 0,
    reply: [],
    calls: [],
    background: [],
    queue: [],
  }),
  readRow: (row, span, state) => eventsOf(row, span, source, state),
  abridge,
  endPass: (state) => announce(state.queue),
});

function expand({ file }: Source, pointer: Pointer): Expanded | undefined {
  const [offset, length, id] = pointer as RowPointer;
  const row = readRow(file, [offset, length]);
  if (!row) return undefined;
  const content = promptOf(row);
  const block = blocksOf(content).find((block) => block.id === id || block.tool_use_id === id);
  if (block?.type === 'tool_use') return { text: JSON.stringify(block.input ?? {}, null, 2), images: [] };
  if (block) return { text: outputOf(block, row, file), images: imagesOf(block.content) };
  if (row.uuid !== id) return undefined;
  const text = promptText(content);
  return { text: text.startsWith('<bash-std') ? shellOutput(text) : text, images: imagesOf(content) };
}

export const createReader = (host: Host): Reader<PackedStep> => ({
  agent: 'claude',
  roots: (extraFolders) => sessionRoots(host, extraFolders),
  watches,
  locate,
  parse: (source, cursor) => parseLog(source.file, cursor, formatOf(source)),
  pack,
  resolve: (steps) => resolve(unpack(steps)),
  extend: (tail, steps) => extend(tail, unpack(steps)),
  expand,
});
