import type { MessagePage, Page, Message as ShownMessage, Tool } from '@baton/contract';
import {
  BatonError,
  countLines,
  type Expanded,
  excerptDiff,
  type Message,
  type MessageOf,
  type Pointer,
  plural,
  printable,
  type ToolAction,
  type View,
} from '@baton/session';
import { type IndexedSession, isLost, messageAt, messagePage, sourceOf } from '@baton/store';
import type { Baton } from '../baton.ts';
import { agentNamed } from '../machine/agents.ts';
import { isoTime } from './present-session.ts';
import { redactorFor } from './redact.ts';

type Clean = (text: string) => string;

/** What makes a session's text fit to be shown. */
export const cleanerOf = (baton: Baton, session: IndexedSession, reveal = false): Clean =>
  reveal ? printable : redactorFor(baton, [session]).mask;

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
    diffLines: null,
    addedLines: sum('addedLines'),
    removedLines: sum('removedLines'),
    subagentId: (action.type === 'subagent' && action.sessionId) || null,
  };
}

export function presentWhole(message: Message, clean: Clean): ShownMessage {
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

/** A message as one of many, with only the start of a long diff. */
export function presentMessage(message: Message, clean: Clean): ShownMessage {
  const shown = presentWhole(message, clean);
  if (!shown.tool?.diff) return shown;
  const diff = excerptDiff(shown.tool.diff);
  const diffLines = diff === shown.tool.diff ? null : countLines(shown.tool.diff);
  return { ...shown, tool: { ...shown.tool, diff, diffLines } };
}

/** A message as one text: for a tool, the call with its diff and output. */
export const plainText = ({ text, images, tool }: ShownMessage): string =>
  [text, images && `[${plural(images, 'image')}]`, tool?.diff, tool?.output].filter(Boolean).join('\n');

export function readPage(
  baton: Baton,
  session: IndexedSession,
  { view, reveal, ...page }: Page & { view: View; reveal?: boolean },
): MessagePage {
  const { messages, total } = messagePage(baton.index, session, view, page);
  const clean = cleanerOf(baton, session, reveal);
  return { messages: messages.map((message) => presentMessage(message, clean)), total };
}

/** Follows a pointer of message `n` into the agent's own files. Undefined when they no longer hold it. */
export function expand(
  baton: Baton,
  session: IndexedSession,
  n: number,
  pointer: Pointer | undefined,
): Expanded | undefined {
  if (pointer === undefined || isLost(baton.index, session, n)) return undefined;
  return agentNamed(baton, session.agent).reader.expand(sourceOf(baton.index, session), pointer);
}

export function requireMessage({ index }: Baton, session: IndexedSession, n: number): Message {
  const message = messageAt(index, session, n);
  if (message) return message;
  const remedy = `Run \`baton show ${session.ref}\` to see its messages.`;
  throw new BatonError('message_not_found', `Session ${session.ref} has no message ${n}.`, remedy);
}

/** The index holds an excerpt of a long output, and nothing of a file that was read. */
export function withWholeOutput(baton: Baton, session: IndexedSession, message: Message): Message {
  if (message.kind !== 'tool' || !message.result) return message;
  const { result } = message;
  const isWhole = result.totalLines === undefined && result.output !== '';
  const output = isWhole ? undefined : expand(baton, session, message.n, result.pointer)?.text;
  return output ? { ...message, result: { ...result, output, totalLines: undefined } } : message;
}

function isExcerpt(message: Message): boolean {
  if (message.kind !== 'tool' || !message.result) return false;
  const { totalLines, output, outcome } = message.result;
  return totalLines !== undefined || (message.action.type === 'read' && outcome === 'ok' && output === '');
}

/** One message with its whole text, diff and output, or else with a note of what can no longer be had. */
export function readInFull(baton: Baton, session: IndexedSession, n: number, reveal = false): ShownMessage {
  const message = requireMessage(baton, session, n);
  const text = message.kind === 'tool' ? undefined : expand(baton, session, n, message.pointer)?.text;
  const whole = withWholeOutput(baton, session, { ...message, text: text || message.text });
  const shown = presentWhole(whole, cleanerOf(baton, session, reveal));
  if (whole.kind !== 'tool' || !isExcerpt(whole) || expand(baton, session, n, whole.result?.pointer)) return shown;
  const kept = whole.result?.output
    ? 'Baton kept only an excerpt of it'
    : 'Baton keeps no copy of files that were read';
  return { ...shown, missing: `The agent's own file no longer holds this output, and ${kept}.` };
}
