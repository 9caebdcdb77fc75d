import { asFields, asList, asString, type Fields, parseJson } from '@baton/session';
import { forget } from './calls.ts';
import { textOf, textsOf } from './content.ts';
import { jsonOutput, type Output, resultOf, unwrapOutput } from './outputs.ts';
import { addMessage, type Events, type OpenCall, type RowPointer, type State } from './state.ts';

/** No output is awaited any more, only an event. */
const NOTHING = '';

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
  const isUncertain = call.type === 'run' && output.outcome === 'ok' && output.exitCode === undefined;
  const isEventDue = call.event && (call.lingered || isUncertain || output.outcome === 'interrupted');
  if (isEventDue) call.awaits = NOTHING;
  else forget(state, call);

  const sessionId = call.type === 'subagent' ? asString(asFields(parseJson(output.text)).agent_id) : undefined;
  const action = sessionId ? ({ type: 'subagent', description: call.about ?? '', sessionId } as const) : undefined;
  yield { kind: 'result', key: call.key, result: resultOf(output, pointer), action };
  if (call.type === 'question') yield* readAnswers(output.text, call.about, state);
}

/**
 * Shares out a script's output among its calls that no event has ended. Where the rollout has events, a command or
 * patch without one is still running or was never reached. Elsewhere, the results that the script printed must do.
 */
function* completeScript(calls: OpenCall[], content: unknown, pointer: RowPointer, state: State): Events {
  const { hasEvents } = state;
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

export function* readOutput(item: Fields, pointer: RowPointer, state: State): Events {
  const calls = state.calls.filter((open) => open.awaits === item.call_id);
  if (calls.length === 0) return;
  const content = asFields(item.output).content ?? item.output;
  if (textsOf(content)[0]?.startsWith('Script ')) return yield* completeScript(calls, content, pointer, state);
  const output = unwrapOutput(textOf(content));
  for (const call of calls) yield* complete(call, output, pointer, state);
}
