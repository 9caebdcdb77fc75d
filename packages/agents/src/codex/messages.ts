import { asFields, asList, asString, type Fields, type MessageBody } from '@baton/session';
import { notice } from '../shared/notices.ts';
import { inTag, splitUserMessage, textOf } from './content.ts';
import { resultOf, unwrapOutput } from './outputs.ts';
import { addMessage, type Events, type RowPointer, type State } from './state.ts';

/** A compaction may cut a long message in the middle, so only its opening identifies it. */
const OPENING_CHARS = 48;
const SUMMARY_PREFACE = /^Another language model started to solve this problem[^\n]*\n/;
const REPORT_HEADER = /^Message Type: (\w+)\n(?:[^\n]+\n){0,4}?Payload:\n/;

/** FNV-1a, because every compaction lists hundreds of messages again and a real hash would cost more than parsing. */
function openingOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < Math.min(text.length, OPENING_CHARS); at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}

/** The few injected texts that record something that happened. */
function injectedBody(text: string, at: number, pointer: RowPointer): MessageBody | undefined {
  const name = text.startsWith('<skill>') && inTag(text, 'name');
  if (name) {
    const action = { type: 'skill', name, path: inTag(text, 'path') } as const;
    return { kind: 'tool', at, text: name, name: 'skill', action, result: { outcome: 'ok', output: '', pointer } };
  }
  const command = text.startsWith('<user_shell_command>') && inTag(text, 'command');
  if (command) {
    const result = resultOf(unwrapOutput(`${inTag(text, 'result') ?? ''}\n`), pointer);
    return { kind: 'tool', at, text: command, name: 'shell', action: { type: 'run', command, byUser: true }, result };
  }
  const report = text.startsWith('<subagent_notification>') && inTag(text, 'subagent_notification');
  return report ? notice('subagent-report', report, at) : undefined;
}

export function* readUserMessage(message: Fields, pointer: RowPointer, state: State): Events {
  const { at } = state;
  const { typed, images, injected } = splitUserMessage(message);
  for (const text of injected) {
    const body = injectedBody(text, at, pointer);
    if (body) yield* addMessage(state, body);
  }
  if (!typed.trim() && images === 0) return;
  const body: MessageBody = { kind: 'user', at, text: typed, ...(images > 0 && { images, pointer }) };
  yield* addMessage(state, body, { byUser: true, opening: openingOf(typed) });
}

export function* readAssistantMessage(message: Fields, state: State): Events {
  const text = textOf(message.content);
  if (text.trim()) yield* addMessage(state, { kind: 'assistant', at: state.at, text }, { opening: openingOf(text) });
}

/** A message between a thread and its subagents. The text of a task is stored encrypted. */
export function* readAgentMessage(message: Fields, state: State): Events {
  const whole = textOf(message.content);
  const [header = '', type] = REPORT_HEADER.exec(whole) ?? [];
  const from = asString(message.author) ?? 'another agent';
  const text = whole.slice(header.length).trim() || '(stored encrypted)';
  yield* addMessage(
    state,
    type === 'NEW_TASK'
      ? notice('info', `Task from ${from}: ${text}`, state.at)
      : notice('subagent-report', `${from}: ${text}`, state.at),
  );
}

export function* readCompaction(payload: Fields, state: State): Events {
  const items = asList(payload.replacement_history).map(asFields);
  const kept = items.flatMap((item) => {
    if (item.role === 'user') return splitUserMessage(item).typed || [];
    return item.role === 'assistant' ? textOf(item.content) : [];
  });
  const summary = asString(payload.message) || kept.findLast((text) => SUMMARY_PREFACE.test(text)) || '';
  const text = summary.replace(SUMMARY_PREFACE, '');
  const body: MessageBody = {
    kind: 'summary',
    at: state.at,
    of: 'compaction',
    text,
    ...(!text && { encrypted: true }),
  };
  yield* addMessage(state, body, { keeps: payload.replacement_history ? kept.map(openingOf) : 'requests' });
}
