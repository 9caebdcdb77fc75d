import { withoutBoilerplate } from '@baton/brief';
import type { Excerpt } from '@baton/llm';
import { type Message, oneLine } from '@baton/session';
import { focusOn, type IndexedSession, messagePage } from '@baton/store';
import type { Baton } from '../baton.ts';
import { titleOf } from '../sessions/find-session.ts';
import { contentOf, speakerOf } from '../sessions/message-text.ts';
import { isoTime } from '../sessions/present-session.ts';
import type { Redactor } from '../sessions/redact.ts';

const EXCERPT_CHARS = 3000;
const QUOTE_CHARS = 420;
const MAX_QUOTE_LINES = 10;
const LAST_MESSAGES = 200;
const SPEAKERS: Record<Message['kind'], string> = {
  user: 'The user',
  assistant: 'The agent',
  tool: 'A tool',
  summary: 'A summary',
  notice: 'A notice',
};

const BARE_ASSENT = /^\s*(?:(?:noted|ok|okay|got it|understood|sure|will do|thanks|thank you)\b[\s.,!]*){0,4}$/i;

export interface Passage {
  session: IndexedSession;
  message: Message;
}

/** The part of a message that can answer a question, if any. */
export function quotable(message: Message): Message | undefined {
  if (message.baton) return undefined;
  if (message.kind === 'tool') return message;
  const text = withoutBoilerplate(message.text);
  if (BARE_ASSENT.test(text)) return undefined;
  return text === message.text ? message : { ...message, text };
}

export const tagOf = ({ session, message }: Passage): string => `${session.ref}:m${message.n}`;

export const uniquePassages = (passages: Passage[]): Passage[] => [
  ...new Map(passages.map((passage) => [tagOf(passage), passage])).values(),
];

export const sessionsOf = (passages: Passage[]): IndexedSession[] => [
  ...new Map(passages.map(({ session }) => [session.ref, session])).values(),
];

export function latestExchange({ index }: Baton, session: IndexedSession): Passage[] {
  const offset = Math.max(session.messageCount - LAST_MESSAGES, 0);
  const { messages } = messagePage(index, session, 'history', { offset, limit: LAST_MESSAGES });
  return (['user', 'assistant'] as const)
    .flatMap((kind) => messages.findLast((message) => message.kind === kind) ?? [])
    .map((message) => ({ session, message }));
}

/** A passage as a model reads it. */
export function excerptFor(passage: Passage, question: string, redactor: Redactor): Excerpt {
  const { session, message } = passage;
  const where = `in "${titleOf(session)}" (${[session.agent, session.project].filter(Boolean).join(', ')})`;
  return {
    tag: tagOf(passage),
    heading: redactor.mask(`${speakerOf(message)}, ${isoTime(message.at).slice(0, 16)}, ${where}`),
    text: focusOn(redactor.mask(contentOf(message)), question, EXCERPT_CHARS),
  };
}

/** A passage as a person reads it, in Markdown. Its own headings and fences go, since a cut may leave half of one. */
export function quoteOf(passage: Passage, question: string, redactor: Redactor): string {
  const { message } = passage;
  const text = redactor.mask(contentOf(message)).replace(/^[ \t]*(?:#+ |```.*)|\*\*/gm, '');
  const lines = focusOn(text, question, QUOTE_CHARS).split('\n').map(oneLine).filter(Boolean);
  return `${SPEAKERS[message.kind]} [${tagOf(passage)}]\n> ${lines.join(lines.length > MAX_QUOTE_LINES ? ' ' : '\n> ')}`;
}
