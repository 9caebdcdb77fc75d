import type { Message } from '@baton/contract';
import { head } from '@baton/session';
import { type IndexedSession, outlineOf } from '@baton/store';
import { z } from 'zod';
import type { Baton } from '../baton.ts';
import { titleOf } from '../sessions/find-session.ts';
import { plainText, readInFull, readPage } from '../sessions/read-session.ts';
import { defineTool, MAX_REPLY_CHARS, SessionName, sessionNamed, unlessCancelled } from './tool.ts';

const MAX_MESSAGES = 100;
const MAX_MESSAGE_CHARS = 3000;
/** Leaves room for the heading and for saying how to go on. */
const MAX_BODY_CHARS = MAX_REPLY_CHARS - 1000;

function headingOf({ n, kind, tool }: Message): string {
  return `[m${n}] ${tool ? `tool ${tool.name} (${tool.outcome ?? 'no result'})` : kind}`;
}

function readOne(baton: Baton, session: IndexedSession, n: number, offset: number): string[] {
  const message = readInFull(baton, session, n);
  const rest = plainText(message).slice(offset);
  const part = head(rest, MAX_BODY_CHARS);
  const more = part === rest ? [] : [`It goes on: read it again with offset=${offset + part.length}.`];
  return [`${headingOf(message)}\n${part}`, ...more, ...(message.missing ? [message.missing] : [])];
}

/** How many messages of the history come before number `n`. Rewinds leave gaps in the numbers. */
function positionOf({ index }: Baton, session: IndexedSession, n: number): number {
  let position = 0;
  for (const [first, last] of outlineOf(index, session, 'history').runs) {
    if (n <= last) return position + Math.max(n - first, 0);
    position += last - first + 1;
  }
  return position;
}

function readRange(baton: Baton, session: IndexedSession, from: number, to: number): string[] {
  const page = { offset: positionOf(baton, session, from), limit: MAX_MESSAGES + 1 };
  const messages = readPage(baton, session, { view: 'history', ...page }).messages.filter(({ n }) => n <= to);
  const parts: string[] = [];
  let chars = 0;
  for (const message of messages) {
    const text = plainText(message);
    const cut = text.length > MAX_MESSAGE_CHARS ? `… (all of it: from=${message.n}, to=${message.n})` : '';
    const part = `${headingOf(message)}\n${head(text, MAX_MESSAGE_CHARS)}${cut}`;
    chars += part.length;
    if (chars > MAX_BODY_CHARS || parts.length === MAX_MESSAGES) return [...parts, `More follows: from=${message.n}.`];
    parts.push(part);
  }
  return parts.length > 0 ? parts : ['It has no messages in that range.'];
}

export const sessionRead = defineTool({
  name: 'session_read',
  description:
    'Read a range of messages of a session, also from before a compaction. A tag such as [m87] is message 87. With ' +
    '`from` equal to `to` you get that one message in full, with its whole output.',
  readOnly: true,
  input: {
    session: SessionName.describe('Its id or short reference, or `current`'),
    from: z.int().min(1).default(1).describe('The first message number'),
    to: z.int().min(1).optional().describe('The last message number'),
    offset: z.int().min(0).default(0).describe('For one long message: the character to start at'),
  },
  async run({ session: name, from, to = Number.POSITIVE_INFINITY, offset }, call) {
    const session = await unlessCancelled(sessionNamed(call, name), call.signal);
    const parts = from === to ? readOne(call.baton, session, from, offset) : readRange(call.baton, session, from, to);
    return [`# ${titleOf(session)} (session ${session.ref}, ${session.messageCount} messages)`, ...parts].join('\n\n');
  },
});
