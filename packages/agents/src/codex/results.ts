import {
  asFields,
  asList,
  asNumber,
  asString,
  type Fields,
  type Outcome,
  parseJson,
  type ToolBody,
} from '@baton/session';
import { readAction } from '../shared/read-action.ts';
import { textOf, textsOf } from './content.ts';
import { jsonOutput, type Output, resultOf, unwrapOutput } from './outputs.ts';
import { reportedEdits } from './patch.ts';
import { addMessage, type Events, type OpenCall, type RowPointer, type State } from './state.ts';
import { commandLine, editCall, signatureOf } from './tools.ts';

/** What Codex records for a command that it stopped. */
const KILLED_EXIT_CODE = -1;
/** No output is awaited any more, only an event. */
const NOTHING = '';

function forget(state: State, call: OpenCall): void {
  state.calls = state.calls.filter((open) => open !== call);
}

/** Completes the call that an event reports. If no call was told beforehand, the event becomes the message. */
function* settle(
  event: Fields,
  signature: string | undefined,
  body: Required<Pick<ToolBody, 'result'>> & ToolBody,
  state: State,
): Events {
  const id = asString(event.call_id ?? event.id);
  const call =
    state.calls.find((open) => open.event && (open.event === id || open.event === signature)) ??
    state.calls.findLast((open) => open.type === 'script');
  if (!call) {
    yield* addMessage(state, body);
    return;
  }
  forget(state, call);
  if (call.type === 'script') yield { kind: 'message', key: call.key, body };
  else {
    const isRead = body.action.type === 'read' || body.action.type === 'skill';
    yield { kind: 'result', key: call.key, result: body.result, action: isRead ? body.action : undefined };
  }
}

/** Codex reads files through the shell, and records which commands did nothing else. */
function pathsRead(event: Fields): string[] {
  const parts = asList(event.parsed_cmd).map(asFields);
  const paths = parts.flatMap((part) => (part.type === 'read' && asString(part.path)) || []);
  return paths.length === parts.length ? paths : [];
}

function commandOutcome(status: unknown, exitCode: number | undefined): Outcome {
  if (status === 'declined') return 'declined';
  if (exitCode === KILLED_EXIT_CODE) return 'interrupted';
  return exitCode === 0 ? 'ok' : 'failed';
}

export const eventOutput = (event: Fields): string =>
  asString(event.aggregated_output) || [event.stdout, event.stderr].flatMap((text) => asString(text) || []).join('\n');

export function* readCommandEnd(event: Fields, pointer: RowPointer, state: State): Events {
  // A command that the user typed is recorded as a message too, and input to a running one is not a new command.
  if (event.source === 'user_shell' || event.source === 'unified_exec_interaction') return;
  const command = commandLine(event.command);
  const run = { type: 'run', command } as const;
  const code = asNumber(event.exit_code);
  const outcome = commandOutcome(event.status, code);
  const paths = outcome === 'ok' ? pathsRead(event) : [];
  const text = paths.length > 0 ? '' : eventOutput(event);
  const result = resultOf({ text, outcome, exitCode: code === KILLED_EXIT_CODE ? undefined : code }, pointer);
  const action = paths.length > 0 ? readAction(paths) : run;
  yield* settle(
    event,
    signatureOf(run),
    { kind: 'tool', at: state.at, name: 'exec_command', text: command, action, result },
    state,
  );
}

export function* readPatchEnd(event: Fields, pointer: RowPointer, state: State): Events {
  const call = editCall(reportedEdits(event.changes));
  const applied = event.success ?? event.status === 'completed';
  const outcome = event.status === 'declined' ? 'declined' : applied ? 'ok' : 'failed';
  const result = resultOf({ text: eventOutput(event), outcome }, pointer);
  yield* settle(
    event,
    signatureOf(call.action),
    { kind: 'tool', at: state.at, name: 'apply_patch', ...call, result },
    state,
  );
}

export function* readSubagentStart(event: Fields, state: State): Events {
  const call = state.calls.find((open) => open.type === 'subagent' && open.event === event.id);
  if (!call) return;
  forget(state, call);
  const action = {
    type: 'subagent',
    description: call.about ?? '',
    sessionId: asString(event.agent_thread_id),
  } as const;
  yield { kind: 'result', key: call.key, result: { outcome: 'ok', output: '' }, action };
}

/** The user's answers to a question tool are their words, although they are stored as its output. */
function* readAnswers(output: string, question: string | undefined, state: State): Events {
  const answers = Object.values(asFields(asFields(parseJson(output)).answers))
    .flatMap((entry) => asList(asFields(entry).answers))
    .flatMap((answer) => asString(answer)?.replace(/^user_note: /, '') ?? []);
  if (answers.length === 0) return;
  yield* addMessage(state, { kind: 'user', at: state.at, text: answers.join('\n'), replyTo: question });
}

function* complete(call: OpenCall, output: Output, pointer: RowPointer, state: State): Events {
  if (output.runningIn) {
    Object.assign(call, { awaits: output.runningIn, lingered: true });
    return;
  }
  const isEventDue = call.event && (call.lingered || output.outcome === 'interrupted');
  if (isEventDue) call.awaits = NOTHING;
  else forget(state, call);

  const sessionId = call.type === 'subagent' ? asString(asFields(parseJson(output.text)).agent_id) : undefined;
  const action = sessionId ? ({ type: 'subagent', description: call.about ?? '', sessionId } as const) : undefined;
  yield { kind: 'result', key: call.key, result: resultOf(output, pointer), action };
  if (call.type === 'question') yield* readAnswers(output.text, call.about, state);
}

/**
 * Shares out a script's output among its calls that no event has ended. Where the dialect has events, a command or
 * patch without one is still running or was never reached. Elsewhere, the results that the script printed must do.
 */
function* completeScript(
  calls: OpenCall[],
  content: unknown,
  hasEvents: boolean,
  pointer: RowPointer,
  state: State,
): Events {
  const whole = unwrapOutput(textOf(content));
  const printed = hasEvents ? [] : textsOf(content).flatMap((text) => jsonOutput(text) ?? []);
  const commands = calls.filter((call) => call.type === 'run');
  // One command with several results was polled until it ended.
  const results = new Map(
    commands.map((call, index) => [call, commands.length === 1 ? printed.at(-1) : printed[index]]),
  );
  const unexplained = calls.filter((call) => !results.get(call));
  const culprit = whole.outcome === 'ok' ? undefined : (unexplained.find((call) => call.event) ?? unexplained.at(-1));

  for (const call of calls) {
    const result = results.get(call);
    if (result || call === culprit || whole.runningIn) yield* complete(call, result ?? whole, pointer, state);
    else if (call.event && hasEvents) call.awaits = NOTHING;
    else yield* complete(call, { text: call.type === 'edit' ? '' : whole.text, outcome: 'ok' }, pointer, state);
    if (call === culprit) return;
  }
}

export function* readOutput(item: Fields, hasEvents: boolean, pointer: RowPointer, state: State): Events {
  const calls = state.calls.filter((open) => open.awaits === item.call_id);
  if (calls.length === 0) return;
  const content = asFields(item.output).content ?? item.output;
  if (textsOf(content)[0]?.startsWith('Script '))
    return yield* completeScript(calls, content, hasEvents, pointer, state);
  const output = unwrapOutput(textOf(content));
  for (const call of calls) yield* complete(call, output, pointer, state);
}
