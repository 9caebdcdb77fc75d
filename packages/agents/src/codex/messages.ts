import { asFields, asList, asString, type Fields, type MessageBody, type UserBody } from '@baton/session';
import { notice } from '../shared/notices.ts';
import { inTag, splitUserMessage, textOf } from './content.ts';
import { isGoalWrapper, objectiveIn, readGoal } from './goals.ts';
import { resultOf, unwrapOutput } from './outputs.ts';
import { addReply, answerPlan } from './plans.ts';
import { promptBody, withoutPreamble } from './prompts.ts';
import {
  addAt,
  addBeside,
  addMessage,
  type Events,
  keyAfter,
  nextKey,
  openingOf,
  type RowPointer,
  type State,
} from './state.ts';

const SUMMARY_PREFACE = /^Another language model started to solve this problem[^\n]*\n/;
const REPORT_HEADER = /^Message Type: (\w+)\n(?:[^\n]+\n){0,4}?Payload:\n/;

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

function* addPrompt(key: string, typed: string, attached: Pick<UserBody, 'images' | 'pointer'>, state: State): Events {
  const words = withoutPreamble(typed);
  if (!words.trim() && !attached.images) return;
  const body = promptBody(words, state);
  if (body.kind === 'user' && body.replyTo === undefined) body.text = yield* answerPlan(body.text, state);
  state.prompt = openingOf(words);
  yield* addAt(key, state, { ...body, ...attached }, { byUser: true, opening: openingOf(typed) });
}

/** An item takes the place of the event that came ahead of it. */
function* replaceShown(text: string, state: State): Events {
  if (state.shown?.opening === openingOf(text)) yield { kind: 'step', step: { type: 'retract', key: state.shown.key } };
  else state.unshown++;
  state.shown = undefined;
}

export function* readUserMessage(message: Fields, pointer: RowPointer, state: State): Events {
  const { typed, images, injected } = splitUserMessage(message);
  for (const text of injected) {
    const body = injectedBody(text, state.at, pointer);
    if (body) yield* addMessage(state, body);
    else if (isGoalWrapper(text)) yield* readGoal(objectiveIn(text), state);
  }
  if (!typed.trim() && images === 0) return;
  const key = nextKey(state, 'user', typed);
  if (isGoalWrapper(typed)) return yield* readGoal(objectiveIn(typed), state);
  yield* replaceShown(typed, state);
  yield* addPrompt(key, typed, images > 0 ? { images, pointer } : {}, state);
}

export function* readAssistantMessage(message: Fields, state: State): Events {
  const text = textOf(message.content);
  if (!text.trim()) return;
  yield* replaceShown(text, state);
  state.unshown = 0;
  yield* addReply(nextKey(state, 'assistant', text), text, { opening: openingOf(text) }, state);
}

/** The key that an item with this text would get if it came next, so that the two share a number. */
function showAhead(kind: 'user' | 'assistant', text: string, state: State): string {
  const { shown, chain } = state;
  // A longer run of events has no items at all, and chains its own keys so that a repeated text gets a new one.
  const key = keyAfter(!shown || (shown.isFirst && kind === 'assistant') ? chain : shown.key, kind, text);
  state.shown = { key, opening: openingOf(text), isFirst: !shown };
  return key;
}

/** An event nearly always repeats an item, but some clients and importers write a prompt only as an event. */
export function* readShownPrompt(event: Fields, state: State): Events {
  if (state.unshown > 0) {
    state.unshown--;
    return;
  }
  const { typed } = splitUserMessage({ content: event.message ?? event.content });
  const isImage = (block: unknown): boolean => /image/.test(asString(asFields(block).type) ?? '');
  const images = [event.images, event.local_images, asList(event.content).filter(isImage)].flatMap(asList).length;
  if (state.isReviewing || (!typed.trim() && images === 0)) return;
  yield* addPrompt(showAhead('user', typed, state), typed, images > 0 ? { images } : {}, state);
}

/** Where the prompts have no items, the replies may have none either. */
export function* readShownReply(event: Fields, state: State): Events {
  const text = textOf(event.message ?? event.content);
  if (!state.shown || !text.trim()) return;
  yield* addAt(showAhead('assistant', text, state), state, { kind: 'assistant', at: state.at, text });
}

/** A message between a thread and its subagents. The text of a task is stored encrypted. */
function agentNotice(message: Fields, at: number): MessageBody {
  const whole = textOf(message.content);
  const [header = '', type] = REPORT_HEADER.exec(whole) ?? [];
  const from = asString(message.author) ?? 'another agent';
  const text = whole.slice(header.length).trim() || '(stored encrypted)';
  const isFromParent = type === undefined && asString(message.recipient)?.startsWith(`${from}/`);
  return type === 'NEW_TASK' || isFromParent
    ? notice('task', `Task from ${from}: ${text}`, at)
    : notice('subagent-report', `${from}: ${text}`, at);
}

export function* readAgentMessage(message: Fields, state: State): Events {
  yield* addMessage(state, agentNotice(message, state.at));
}

/** The same, as the versions before `agent_message` items stored it. */
export function* readAgentCommunication(message: Fields, state: State): Events {
  yield* addBeside(state, agentNotice(message, state.at));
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
