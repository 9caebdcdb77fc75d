import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { asFields, asInteger, asList, asString, type Fields, type Outcome, type ToolBody } from '@baton/session';
import { callText } from '../shared/call-text.ts';
import { editAction } from '../shared/edits.ts';
import { reportedEdits } from '../shared/patch.ts';
import { readAction } from '../shared/read-action.ts';
import { forget } from './calls.ts';
import { resultOf } from './outputs.ts';
import { addMessage, type Events, type RowPointer, type State } from './state.ts';
import { commandLine, signatureOf } from './tools.ts';

/** What Codex records for a command that it stopped. */
const KILLED_EXIT_CODE = -1;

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
  // A command may run in a folder of its own, which newer versions give as a URL.
  const cwd = asString(event.cwd) ?? '';
  const folder = cwd.startsWith('file:') ? fileURLToPath(cwd) : cwd;
  return paths.length === parts.length
    ? paths.map((path) => (/^[~/\\]|^\w:/.test(path) ? path : join(folder, path)))
    : [];
}

function commandOutcome(status: unknown, exitCode: number | undefined): Outcome {
  if (status === 'declined') return 'declined';
  if (exitCode === KILLED_EXIT_CODE) return 'interrupted';
  return exitCode === 0 ? 'ok' : 'failed';
}

export const eventOutput = (event: Fields): string =>
  asString(event.aggregated_output) || [event.stdout, event.stderr].flatMap((text) => asString(text) || []).join('\n');

export function* readCommandEnd(event: Fields, pointer: RowPointer, state: State): Events {
  state.hasEvents = true;
  // A command that the user typed is recorded as a message too, and input to a running one is not a new command.
  if (event.source === 'user_shell' || event.source === 'unified_exec_interaction') return;
  const command = commandLine(event.command);
  const run = { type: 'run', command } as const;
  const code = asInteger(event.exit_code);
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
  const action = editAction(reportedEdits(event.changes));
  const applied = event.success ?? event.status === 'completed';
  const outcome = event.status === 'declined' ? 'declined' : applied ? 'ok' : 'failed';
  const result = resultOf({ text: eventOutput(event), outcome }, pointer);
  yield* settle(
    event,
    signatureOf(action),
    { kind: 'tool', at: state.at, name: 'apply_patch', text: callText(action, {}), action, result },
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
