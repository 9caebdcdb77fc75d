import { setImmediate as breathe } from 'node:timers/promises';
import { createVault, fillSlots, type Secret } from '@baton/brief/secrets';
import { head, tail } from '@baton/session';
import { type IndexedSession, messagePage } from '@baton/store';
import type { Baton } from '../baton.ts';
import { contentOf } from './message-text.ts';

const PAGE_MESSAGES = 200;
const MAX_SCANNED_MESSAGES = 5000;

export interface Redactor {
  /** Notes the secrets in a text, so that `mask` also finds them where nothing around them gives them away. */
  learn(text: string): void;
  /** Printable, masked and then cut in the middle. A cut that came first could hide a secret's shape. */
  mask(text: string, maxChars?: number): string;
}

function keepEnds(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  return `${head(text, Math.floor(maxChars * 0.6))} […] ${tail(text, Math.floor(maxChars * 0.4))}`;
}

export function createRedactor(known: Secret[] = []): Redactor {
  const vault = createVault(known);
  return {
    learn: (text) => void vault.conceal(text),
    mask: (text, maxChars = Number.POSITIVE_INFINITY) =>
      keepEnds(fillSlots(vault.concealKnown(vault.conceal(text))), maxChars),
  };
}

/** For sending excerpts: a password that is plain to see in one message may stand bare in another. */
export async function redactorFor(
  { index }: Baton,
  sessions: IndexedSession[],
  signal?: AbortSignal,
): Promise<Redactor> {
  const redactor = createRedactor();
  for (const session of sessions) {
    const first = Math.max(session.messageCount - MAX_SCANNED_MESSAGES, 0);
    for (let offset = first; offset < session.messageCount; offset += PAGE_MESSAGES) {
      const { messages } = messagePage(index, session, 'history', { offset, limit: PAGE_MESSAGES });
      redactor.learn(messages.map(contentOf).join('\n\n'));
      await breathe(undefined, { signal });
    }
  }
  return redactor;
}
