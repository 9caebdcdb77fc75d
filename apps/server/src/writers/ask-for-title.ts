import { writeTitle } from '@baton/llm';
import { BatonError, type Message } from '@baton/session';
import { type IndexedSession, messagePage } from '@baton/store';
import type { Baton } from '../baton.ts';
import { chooseModel, openModel } from '../models/choose-model.ts';
import { speakerOf } from '../sessions/message-text.ts';
import { redactorFor } from '../sessions/redact.ts';

const FIRST_MESSAGES = 50;
const LAST_MESSAGES = 400;
const FIRST_REQUESTS = 2;
const LAST_REQUESTS = 8;
const EXCERPT_CHARS = 600;

/** The model sees the first and the latest requests, and the last reply. */
export async function askForTitle(baton: Baton, session: IndexedSession, signal: AbortSignal): Promise<string> {
  const page = (offset: number, limit: number): Message[] =>
    messagePage(baton.index, session, 'history', { offset, limit }).messages;
  const start = page(0, FIRST_MESSAGES);
  const end = page(Math.max(session.messageCount - LAST_MESSAGES, 0), LAST_MESSAGES);
  const chosen = [
    ...start.filter(({ kind }) => kind === 'user').slice(0, FIRST_REQUESTS),
    ...end.filter(({ kind }) => kind === 'user').slice(-LAST_REQUESTS),
    ...end.filter(({ kind }) => kind === 'assistant').slice(-1),
  ];
  if (chosen.length === 0)
    throw new BatonError(
      'no_conversation',
      `Session ${session.ref} has no conversation to name.`,
      'Type a title instead.',
    );

  const model = openModel(baton, chooseModel(baton));
  const redactor = redactorFor(baton, [session]);
  const excerpts = new Map(
    chosen.map((message) => [message.n, `${speakerOf(message)}:\n${redactor.mask(message.text, EXCERPT_CHARS)}`]),
  );
  return redactor.mask(await writeTitle(model, [...excerpts.values()], signal));
}
