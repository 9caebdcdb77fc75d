import { win32 } from 'node:path';
import {
  asFields,
  asString,
  excerptOutput,
  type Fields,
  type MessageBody,
  type ReadEvent,
  shorten,
  type ToolAction,
  type ToolResult,
} from '@baton/session';
import { blocksOf } from '../shared/blocks.ts';
import type { Span } from '../shared/lines.ts';
import { unescaped } from '../shared/markup.ts';
import { isUsageLimit, limitNotice, notice } from '../shared/notices.ts';
import { fromEpochSeconds } from '../shared/reset-time.ts';
import { type BackgroundRun, notifiedResults, observedResults, startRun } from './background.ts';
import { readCall } from './calls.ts';
import { summaryText, tagged, textsOf } from './markup.ts';
import { SYNTHETIC_MODEL } from './meta.ts';
import { promptText, readPrompt } from './prompts.ts';
import { exitCodeOf, type OpenCall, outcomeOf, outputOf, refinedAction, repliesIn } from './results.ts';
import { senderOf } from './senders.ts';

const MAX_OPEN_CALLS = 50;
const MAX_CALL_TEXT_CHARS = 200;

const SKILL_FOLDER = /^Base directory for this skill: (.+)/;

/** Where a row lies, and the id of the row or call to find there. */
export type RowPointer = [...Span, id: string];

export interface Row {
  row: Fields;
  id: string;
  at: number;
  span: Span;
  file: string;
}

export type MessageState = { calls: OpenCall[]; background: BackgroundRun[]; isSubagent: boolean };

export type MessageEvent = Extract<ReadEvent, { kind: 'message' | 'result' }>;

const message = (key: string, body: MessageBody): MessageEvent => ({ kind: 'message', key, body });

const contentOf = (row: Fields): unknown => asFields(row.message).content;

function apiError(row: Fields, text: string, at: number): MessageBody {
  // Older versions end the text with the time of the reset, in epoch seconds.
  const [, words = text, seconds] = /^(.*)\|(\d+)$/s.exec(text) ?? [];
  if (!isUsageLimit(`${asString(row.error)} ${words}`)) return notice('api-error', words, at);
  return limitNotice(words, at, fromEpochSeconds(asFields(row.quotaLimits).resetsAt ?? Number(seconds)));
}

function assistantRow({ row, id, at, span }: Row, { calls }: MessageState): MessageEvent[] {
  const text = textsOf(contentOf(row)).join('\n\n').trim();
  if (row.isApiErrorMessage === true) return [message(id, apiError(row, text, at))];
  if (asFields(row.message).model === SYNTHETIC_MODEL) return [];

  const events = text === '' || text === '(no content)' ? [] : [message(id, { kind: 'assistant', text, at })];
  for (const block of blocksOf(contentOf(row))) {
    const [key, name] = [asString(block.id), asString(block.name)];
    if (block.type !== 'tool_use' || !key || !name) continue;
    const call = readCall(name, asFields(block.input));
    if (calls.push({ id: key, name, text: shorten(call.text, MAX_CALL_TEXT_CHARS) }) > MAX_OPEN_CALLS) calls.shift();
    const pointer = call.action.type === 'run' || call.action.type === 'read' ? undefined : [...span, key];
    events.push(message(key, { kind: 'tool', name, text: call.text, action: call.action, at, pointer }));
  }
  return events;
}

function takeCall(calls: OpenCall[], id: string): OpenCall | undefined {
  const index = calls.findIndex((call) => call.id === id);
  // A skill's folder comes in a row after its result.
  return index === -1 || calls[index]?.name === 'Skill' ? calls[index] : calls.splice(index, 1)[0];
}

function toolResult(block: Fields, { row, at, span, file }: Row, state: MessageState): MessageEvent[] {
  const key = asString(block.tool_use_id) ?? '';
  const call = takeCall(state.calls, key);
  const pointer = [...span, key];
  if (call?.name === 'Read' && block.is_error !== true) {
    return [{ kind: 'result', key, result: { outcome: 'ok', output: '', pointer } }];
  }

  const output = outputOf(block, row, file);
  const outcome = outcomeOf(block, row, output, call);
  if (call && outcome === 'ok' && startRun(state.background, call, row, output)) return [];
  const result: ToolResult = { outcome, ...excerptOutput(output) };
  if (outcome === 'failed') result.exitCode = exitCodeOf(output);
  if (result.totalLines || typeof block.content !== 'string') result.pointer = pointer;
  const action = call && outcome === 'ok' ? refinedAction(call, row, output) : undefined;
  const replies = repliesIn(output, outcome, row, call);
  return [
    { kind: 'result', key, result, action },
    ...(call && outcome === 'ok' ? observedResults(state.background, call, output) : []),
    ...replies.map((reply, index) => message(`${key}:${index}`, { kind: 'user', at, ...reply })),
  ];
}

/** The body of a skill, loaded by the model's call or by the user's command. */
function skillBody({ row, id, at, span }: Row, { calls }: MessageState): MessageEvent[] {
  const folder = SKILL_FOLDER.exec(textsOf(contentOf(row))[0] ?? '')?.[1]?.trim();
  if (!folder) return [];
  const index = calls.findLastIndex((call) => call.id === row.sourceToolUseID);
  const [call] = index === -1 ? [] : calls.splice(index, 1);
  const name = call?.text ?? win32.basename(folder);
  const action: ToolAction = { type: 'skill', name, path: `${folder}/SKILL.md` };
  const result: ToolResult = { outcome: 'ok', output: '', pointer: [...span, id] };
  if (call) return [{ kind: 'result', key: call.id, result, action }];
  return [message(id, { kind: 'tool', name: 'Skill', text: name, action, result, at })];
}

export const shellOutput = (text: string): string =>
  ['bash-stdout', 'bash-stderr'].flatMap((tag) => unescaped(tagged(text, tag) ?? '') || []).join('\n');

/** A command that the user ran with `!`. Its output is the next row. */
function userShell(text: string, { row, id, at, span }: Row): MessageEvent[] {
  const command = tagged(text, 'bash-input')?.trim();
  if (text.startsWith('<bash-input>') && command) {
    return [
      message(id, { kind: 'tool', name: 'Bash', text: command, action: { type: 'run', command, byUser: true }, at }),
    ];
  }
  const result: ToolResult = { outcome: 'ok', ...excerptOutput(shellOutput(text)), pointer: [...span, id] };
  return [{ kind: 'result', key: asString(row.parentUuid) ?? '', result }];
}

/** `envelope` holds the markers of where it came from: the row, or its attachment. */
function prompt(content: unknown, envelope: Fields, { id, at, span }: Row, state: MessageState): MessageEvent[] {
  const text = promptText(content);
  const sender = senderOf(envelope, text);
  // A notification may be wrapped in a reminder, which leaves no text.
  const results = sender === 'system' || !text ? notifiedResults(state.background, textsOf(content).join('\n')) : [];
  // Context for the model, such as a reminder or the path of an image.
  if (envelope.isMeta && (sender === undefined || sender === 'person')) return results;
  const body = readPrompt(content, sender ?? (state.isSubagent ? 'parent' : undefined), at);
  if (body?.kind === 'user' && body.images) body.pointer = [...span, id];
  return body ? [...results, message(id, body)] : results;
}

const isResult = (block: Fields): boolean => block.type === 'tool_result';

function resultsRow(blocks: Fields[], current: Row, state: MessageState): MessageEvent[] {
  const events: MessageEvent[] = [];
  for (const block of blocks) if (isResult(block)) events.push(...toolResult(block, current, state));
  // Words beside a result were typed while approving the call.
  const words = blocks.filter((block) => block.type === 'text');
  return words.length > 0 ? [...events, ...prompt(words, current.row, current, state)] : events;
}

function userRow(current: Row, state: MessageState): MessageEvent[] {
  const { row, id, at } = current;
  const content = contentOf(row);
  const blocks = blocksOf(content);
  if (blocks.some(isResult)) return resultsRow(blocks, current, state);
  if (row.isCompactSummary) {
    return [message(id, { kind: 'summary', of: 'compaction', text: summaryText(textsOf(content).join('\n')), at })];
  }
  const text = promptText(content);
  if (row.isMeta && SKILL_FOLDER.test(text)) return skillBody(current, state);
  const isShell = !row.isMeta && /^<bash-(?:input|stdout|stderr)>/.test(text);
  return isShell ? userShell(text, current) : prompt(content, row, current, state);
}

function systemRow(current: Row, state: MessageState): MessageEvent[] {
  const { row, id, at } = current;
  if (row.subtype === 'local_command') return prompt(row.content, {}, current, state);
  if (row.subtype === 'away_summary') return [message(id, notice('info', promptText(row.content), at))];
  if (row.subtype !== 'api_error' || row.retryAttempt !== 1) return [];
  // The agent retries for minutes before it gives up, and the user may not wait that long.
  const { status, formatted } = asFields(row.error);
  const text = `The request failed and was being retried: ${asString(formatted) ?? 'no reason given'}`;
  return [message(id, notice(status === 429 ? 'usage-limit' : 'api-error', text, at))];
}

/** A message typed during a turn reaches the model as an attachment. */
export function queuedPrompt(row: Fields): Fields | undefined {
  const attachment = asFields(row.attachment);
  return attachment.type === 'queued_command' ? attachment : undefined;
}

export function readMessages(current: Row, state: MessageState): MessageEvent[] {
  switch (current.row.type) {
    case 'assistant':
      return assistantRow(current, state);
    case 'user':
      return userRow(current, state);
    case 'system':
      return systemRow(current, state);
    default: {
      const queued = queuedPrompt(current.row);
      return queued ? prompt(queued.prompt, queued, current, state) : [];
    }
  }
}
