import { asFields, asList, asString, type Fields, parseJson, shorten, type ToolAction } from '@baton/session';
import { MAX_ARGUMENT_CHARS } from '../shared/call-text.ts';
import { setGoal } from './goals.ts';
import { scriptCalls } from './script.ts';
import { addMessage, type Events, type OpenCall, type State } from './state.ts';
import { describeCall, isShell, signatureOf } from './tools.ts';

/** Calls that never end, such as a server left running, must not make the cursor grow. */
const MAX_OPEN_CALLS = 32;
const MAX_SCRIPT_CHARS = 2000;

function remember(state: State, call: OpenCall): void {
  state.calls.push(call);
  if (state.calls.length > MAX_OPEN_CALLS) state.calls.shift();
}

export function forget(state: State, call: OpenCall): void {
  state.calls = state.calls.filter((open) => open !== call);
}

function traitsOf(name: string, input: Fields, action: ToolAction): Pick<OpenCall, 'type' | 'about'> {
  if (action.type === 'run' || action.type === 'edit') return { type: action.type };
  if (action.type === 'subagent') return { type: 'subagent', about: action.description };
  if (!name.endsWith('request_user_input')) return { type: 'other' };
  const questions = asList(input.questions).flatMap((question) => asString(asFields(question).question) ?? []);
  return {
    type: 'question',
    about: shorten(questions.join('\n') || asString(input.question) || '', MAX_ARGUMENT_CHARS),
  };
}

/** Hands on what is still running to the call that waits for it. Returns whether the call does nothing else. */
function followUp(name: string, input: Fields, callId: string, state: State): boolean {
  const handle = name === 'write_stdin' ? `process:${input.session_id}` : name === 'wait' && `cell:${input.cell_id}`;
  for (const call of state.calls) if (call.awaits === handle) call.awaits = callId;
  return name === 'write_stdin' ? !input.chars : name === 'wait' && 'cell_id' in input;
}

/** A goal that the model set itself comes back in the same events as the user's. */
function noteOwnGoal(name: string, input: Fields, state: State): void {
  if (name.endsWith('create_goal')) setGoal(asString(input.objective) ?? '', state);
}

function inputOf(item: Fields): Fields {
  if (item.type === 'function_call') return asFields(parseJson(asString(item.arguments) ?? ''));
  return item.type === 'custom_tool_call' ? { input: item.input } : asFields(item.action);
}

export function* openCall(item: Fields, state: State): Events {
  const name = asString(item.name) ?? String(item.type).replace(/_call$/, '');
  const input = inputOf(item);
  const callId = asString(item.call_id);
  if (callId && followUp(name, input, callId, state)) return;
  noteOwnGoal(name, input, state);
  const call = describeCall(name, input);
  // A search runs at the provider, and has no output row.
  const result = item.type === 'web_search_call' ? ({ outcome: 'ok', output: '' } as const) : undefined;
  const key = yield* addMessage(state, { kind: 'tool', at: state.at, name, ...call, result });
  if (callId) remember(state, { key, awaits: callId, event: callId, ...traitsOf(name, input, call.action) });
}

/** One message for each call in a script, and one for the script itself if not all of them can be told beforehand. */
export function* openScript(item: Fields, state: State): Events {
  const script = asString(item.input) ?? '';
  const callId = asString(item.call_id) ?? '';
  const calls = scriptCalls(script);
  let isOpaque = calls.length === 0;

  for (const { name, input } of calls) {
    if (followUp(name, input, callId, state)) continue;
    noteOwnGoal(name, input, state);
    const call = describeCall(name, input);
    const event = signatureOf(call.action);
    if (!event && (isShell(name) || name === 'apply_patch')) {
      isOpaque = true;
      continue;
    }
    // An earlier script may have named the same command and never reached it.
    if (event) state.calls = state.calls.filter((open) => open.event !== event || open.awaits === callId);
    const key = yield* addMessage(state, { kind: 'tool', at: state.at, name, ...call });
    remember(state, { key, awaits: callId, event, ...traitsOf(name, input, call.action) });
  }
  if (!isOpaque) return;
  const text = shorten(script, MAX_SCRIPT_CHARS);
  const key = yield* addMessage(state, { kind: 'tool', at: state.at, name: 'exec', text, action: { type: 'other' } });
  remember(state, { key, type: 'script', awaits: callId });
}
