import type { MessagePage, Page, Message as ShownMessage, Tool } from '@baton/contract';
import {
  BatonError,
  type Expanded,
  type Message,
  type MessageOf,
  type Pointer,
  printable,
  type ToolAction,
  type View,
} from '@baton/session';
import { type IndexedSession, messageAt, messagePage, sourceOf } from '@baton/store';
import type { Baton } from '../baton.ts';
import { agentNamed } from '../machine/agents.ts';
import { isoTime } from './present-session.ts';
import { safeText } from './safe-text.ts';

type Clean = (text: string) => string;

const TODO_MARKS = { pending: '[ ]', active: '[~]', done: '[x]', cancelled: '[-]' };

/** For a plan or a todo list, the call says more than its result does. */
function contentOf(action: ToolAction): string | undefined {
  if (action.type === 'plan') return action.plan;
  if (action.type !== 'todos') return undefined;
  return action.todos.map((todo) => `${TODO_MARKS[todo.status]} ${todo.text || `#${todo.id}`}`).join('\n');
}

function presentTool({ name, action, result }: MessageOf<'tool'>, clean: Clean): Tool {
  const edit = action.type === 'edit' ? action : undefined;
  const sum = (field: 'addedLines' | 'removedLines'): number | null =>
    edit?.changes.reduce((total, change) => total + change[field], 0) ?? null;
  return {
    name,
    action: action.type,
    outcome: result?.outcome ?? null,
    exitCode: result?.exitCode ?? null,
    output: clean(contentOf(action) ?? result?.output ?? ''),
    totalLines: result?.totalLines ?? null,
    diff: edit ? clean(edit.diff) : null,
    addedLines: sum('addedLines'),
    removedLines: sum('removedLines'),
    subagentId: (action.type === 'subagent' && action.sessionId) || null,
  };
}

export function presentMessage(message: Message, reveal = false): ShownMessage {
  const clean: Clean = reveal ? printable : safeText;
  const shown = { n: message.n, kind: message.kind, at: isoTime(message.at), text: clean(message.text) };
  switch (message.kind) {
    case 'user':
      return { ...shown, replyTo: message.replyTo && clean(message.replyTo), images: message.images };
    case 'assistant':
      return shown;
    case 'tool':
      return { ...shown, tool: presentTool(message, clean) };
    case 'summary':
      return { ...shown, summaryOf: message.of };
    case 'notice':
      return { ...shown, reason: message.reason };
  }
}

/** A message as one text: for a tool, the call with its diff and output. */
export const plainText = ({ text, tool }: ShownMessage): string =>
  [text, tool?.diff, tool?.output].filter(Boolean).join('\n');

export function readPage(
  { index }: Baton,
  session: IndexedSession,
  { view, reveal, ...page }: Page & { view: View; reveal?: boolean },
): MessagePage {
  const { messages, total } = messagePage(index, session, view, page);
  return { messages: messages.map((message) => presentMessage(message, reveal)), total };
}

/** Follows a pointer into the agent's own files. Undefined when they no longer hold it. */
export function expand(baton: Baton, session: IndexedSession, pointer: Pointer | undefined): Expanded | undefined {
  if (pointer === undefined || session.gone) return undefined;
  return agentNamed(baton, session.agent).reader.expand(sourceOf(baton.index, session), pointer);
}

export function requireMessage({ index }: Baton, session: IndexedSession, n: number): Message {
  const message = messageAt(index, session, n);
  if (message) return message;
  const remedy = `Run \`baton show ${session.ref}\` to see its messages.`;
  throw new BatonError('message_not_found', `Session ${session.ref} has no message ${n}.`, remedy);
}

/** One message with its whole output, where the index holds only an excerpt. */
export function readInFull(baton: Baton, session: IndexedSession, n: number, reveal = false): ShownMessage {
  const message = requireMessage(baton, session, n);
  if (message.kind !== 'tool') {
    return presentMessage({ ...message, text: expand(baton, session, message.pointer)?.text || message.text }, reveal);
  }
  const output = expand(baton, session, message.result?.pointer)?.text;
  const result = message.result && output ? { ...message.result, output, totalLines: undefined } : message.result;
  return presentMessage({ ...message, result }, reveal);
}
