import { asFields, asNumber, asString, asTime, type Fields, type ReadEvent, type SessionMeta } from '@baton/session';
import { apiErrorNotice } from '../shared/notices.ts';
import { allowanceIn } from './allowance.ts';
import { openCall, openScript } from './calls.ts';
import { inTag, textOf } from './content.ts';
import { readGoal } from './goals.ts';
import {
  readAgentCommunication,
  readAgentMessage,
  readAssistantMessage,
  readCompaction,
  readShownPrompt,
  readShownReply,
  readUserMessage,
} from './messages.ts';
import { readOutput } from './results.ts';
import { addMessage, type Events, type RowPointer, type State } from './state.ts';
import { readCommandEnd, readPatchEnd, readSubagentStart } from './tool-events.ts';
import type { Step } from './views.ts';

const UUID_V7 = /^[0-9a-f]{8}-[0-9a-f]{4}-7/;
const UUID_CHARS = 36;

/** Known, and of no use to a reader of the conversation. */
const IGNORED = new Set<unknown>([
  ...['world_state', 'token_usage_record', 'inter_agent_communication_metadata', 'dynamic_tools_updated'],
  // Copies for the approval reviewer, and its verdicts.
  ...['retained_context', 'security_risk_score'],
  // The small talk of a voice call. What the user asks for in it arrives as a prompt.
  'realtime_item',
  // The `compacted` row says the same.
  ...['compaction', 'compaction_summary', 'compaction_trigger', 'context_compaction'],
  ...['reasoning', 'additional_tools', 'configuration_update', 'ghost_snapshot'],
  ...['tool_search_call', 'tool_search_output', 'image_generation_call'],
]);

function* unknown(type: unknown): Events {
  if (!IGNORED.has(type)) yield { kind: 'skipped', reason: 'of an unknown type' };
}

function* knownMeta(meta: SessionMeta): Events {
  const known = Object.entries(meta).filter(([, value]) => value);
  if (known.length > 0) yield { kind: 'meta', meta: Object.fromEntries(known) };
}

/** What the model saw. Both dialects have these rows, so messages come from here where they can. */
function readItem(item: Fields, row: Fields, pointer: RowPointer, state: State): Iterable<ReadEvent<Step>> {
  switch (item.type) {
    case 'message':
      if (item.role === 'user') return readUserMessage(item, pointer, state);
      // The reply that wrote a summary is repeated in the `compacted` row.
      if (item.role !== 'assistant' || asFields(row.metadata).compaction_output) return [];
      return readAssistantMessage(item, state);
    case 'agent_message':
      return readAgentMessage(item, state);
    case 'custom_tool_call':
      return item.name === 'exec' ? openScript(item, state) : openCall(item, state);
    case 'function_call':
    case 'local_shell_call':
    case 'web_search_call':
      return openCall(item, state);
    case 'function_call_output':
    case 'custom_tool_call_output':
      return readOutput(item, pointer, state);
    default:
      return unknown(item.type);
  }
}

function startTurn(turnId: string | undefined, state: State): void {
  if (turnId?.length !== UUID_CHARS) return;
  state.chain = turnId;
  // These ids follow time, so a turn that is older than the subagent itself was copied from its parent.
  const { subagent } = state;
  state.inherited = !!subagent && UUID_V7.test(subagent) && UUID_V7.test(turnId) && turnId < subagent;
}

function* readError(error: Fields, state: State): Events {
  const text = asString(error.message);
  if (!text) return;
  yield* addMessage(state, apiErrorNotice(state.at, text, JSON.stringify(error.codex_error_info)), { unsent: true });
}

/** What the TUI showed. Only what the model's own rows lack is taken from here. */
function* readEvent(event: Fields, pointer: RowPointer, state: State): Events {
  const item = event.type === 'item_completed' ? asFields(event.item) : event;
  switch (item.type) {
    case 'CommandExecution':
    case 'exec_command_end':
      return yield* readCommandEnd(item, pointer, state);
    case 'FileChange':
    case 'patch_apply_end':
      return yield* readPatchEnd(item, pointer, state);
    case 'UserMessage':
    case 'user_message':
      return yield* readShownPrompt(item, state);
    case 'AgentMessage':
    case 'agent_message':
      return yield* readShownReply(item, state);
    case 'EnteredReviewMode':
    case 'entered_review_mode':
      state.isReviewing = true;
      return;
    case 'ExitedReviewMode':
    case 'exited_review_mode':
      state.isReviewing = false;
      return;
    case 'thread_goal_updated':
      return yield* readGoal(asString(asFields(event.goal).objective), state);
    case 'SubAgentActivity':
      return yield* readSubagentStart(item, state);
    case 'task_started':
      startTurn(asString(event.turn_id), state);
      return yield* knownMeta({ contextWindow: asNumber(event.model_context_window) });
    case 'task_complete':
      return yield* readError(asFields(event.error), state);
    case 'error':
      return yield* readError(event, state);
    case 'turn_aborted': {
      if (event.reason !== 'interrupted') return;
      const text = 'Interrupted by the user';
      yield* addMessage(state, { kind: 'notice', at: state.at, reason: 'interrupt', text }, { unsent: true });
      return;
    }
    case 'thread_rolled_back':
      return yield { kind: 'step', step: { type: 'rollback', turns: asNumber(event.num_turns) ?? 0 } };
    case 'thread_name_updated':
      return yield* knownMeta({ title: asString(event.thread_name) });
    case 'token_count': {
      const info = asFields(event.info);
      const contextTokens = asNumber(asFields(info.last_token_usage).total_tokens);
      const contextWindow = asNumber(info.model_context_window);
      return yield* knownMeta({ contextTokens, contextWindow, allowance: allowanceIn(event, state.at) });
    }
  }
}

/** The earliest versions wrote items with no envelope, and the folder only in a message. */
function* readBareRow(row: Fields, pointer: RowPointer, state: State): Events {
  if (row.type === undefined && (row.record_type || row.id)) return;
  const text = row.role === 'user' ? textOf(row.content) : '';
  if (text.startsWith('<environment_context>')) {
    yield* knownMeta({ cwd: inTag(text, 'cwd') ?? /^Current working directory: (.+)/m.exec(text)?.[1] });
  }
  yield* readItem(row, row, pointer, state);
}

function turnMeta(context: Fields, state: State): SessionMeta {
  const effort = context.effort ?? asFields(asFields(context.collaboration_mode).settings).reasoning_effort;
  // The header says where the thread began. It may be resumed elsewhere, or handed to a worktree.
  const cwd = context.cwd === state.cwd ? undefined : asString(context.cwd);
  state.cwd = cwd ?? state.cwd;
  return { model: asString(context.model), effort: asString(effort), cwd };
}

export function readRow(row: Fields, pointer: RowPointer, state: State): Iterable<ReadEvent<Step>> {
  state.at = asTime(row.timestamp) ?? state.at;
  const payload = asFields(row.payload);
  switch (row.type) {
    case 'response_item':
      return readItem(payload, row, pointer, state);
    case 'event_msg':
      return readEvent(payload, pointer, state);
    case 'compacted':
      return readCompaction(payload, state);
    case 'inter_agent_communication':
      return readAgentCommunication(payload, state);
    case 'turn_context':
      return knownMeta(turnMeta(payload, state));
    case 'session_meta':
      state.cwd = asString(payload.cwd);
      // A fork's copy of its parent's rows begins with the parent's header, and so gets the parent's keys.
      if (state.chain.length === UUID_CHARS) state.chain = asString(payload.id) ?? state.chain;
      return [];
    default:
      return row.payload === undefined ? readBareRow(row, pointer, state) : unknown(row.type);
  }
}
