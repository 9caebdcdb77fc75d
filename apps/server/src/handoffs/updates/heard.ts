import type { SessionKey } from '@baton/session';
import { type IndexedSession, messagePage } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { keyOf } from '../../sessions/lineage.ts';

/** An agent may make several calls at once. */
const RECENT_MESSAGES = 8;

const markFor = (session: SessionKey): string => `heard:${keyOf(session)}`;

/** The number of a session's last message, leaving out the calls at its end whose results are still to come. */
export function positionOf({ index }: Baton, session: IndexedSession): number {
  const page = { offset: Math.max(session.messageCount - RECENT_MESSAGES, 0), limit: RECENT_MESSAGES };
  const { messages } = messagePage(index, session, 'history', page);
  const settled = messages.findLast((message) => message.kind !== 'tool' || message.result) ?? messages.at(-1);
  return settled?.n ?? 0;
}

/** Up to which of its messages the listener has been told of a session's work. */
export const heardUpTo = ({ store }: Baton, listener: SessionKey, session: SessionKey): number =>
  store.marks.get(listener, markFor(session)) ?? 0;

/** False if the listener had heard that much already. */
export const noteHeard = (baton: Baton, listener: SessionKey, session: SessionKey, upTo: number): boolean =>
  upTo > heardUpTo(baton, listener, session) && baton.store.marks.change(listener, markFor(session), upTo);
