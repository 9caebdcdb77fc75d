import type { CitedMessage } from '@baton/brief/facts';
import { lastHandoffId, type Message } from '@baton/session';
import { type IndexedSession, readMessages } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { type Link, parentOf, pickedUpAfter } from '../../sessions/lineage.ts';
import { linksFrom } from '../../sessions/successors.ts';

/** A session's messages after a given one. What came before its brief, or was copied into a fork, is not its work. */
export function* ownWork(baton: Baton, session: IndexedSession, after = 0): Generator<Message> {
  const history = readMessages(baton.index, session, 'history');
  const handoffId = parentOf(baton, session)?.handoff?.id;
  const isBrief = ({ kind, text }: Message): boolean => kind === 'user' && lastHandoffId(text) === handoffId;
  let start = Math.max(session.copiedUpTo, after) + 1;
  // A fork has no brief, and the user may have edited the `Handoff:` line away.
  for (const message of handoffId && session.lastHandoffId ? history : []) {
    if (!isBrief(message)) continue;
    start = Math.max(start, message.n);
    break;
  }
  for (const message of history) if (message.n >= start) yield message;
}

/** Every session that was handed this one's work, through any number of hops, side tasks included. */
export const descendantsOf = (baton: Baton, session: IndexedSession): Link[] => linksFrom(baton, session, () => true);

/** A session's own work after one of its messages. */
export interface Stretch {
  session: IndexedSession;
  after: number;
}

/** What a session did before it picked a brief up is another piece of work. */
export const stretchOf = (baton: Baton, { session, handoff }: Link, after = 0): Stretch => ({
  session,
  after: Math.max(after, (handoff && pickedUpAfter(baton, handoff)) ?? 0),
});

export function* messagesOf(baton: Baton, { session, after }: Stretch): Generator<CitedMessage, undefined> {
  for (const message of ownWork(baton, session, after)) yield { ...message, ref: session.ref };
}

/** One that has only read its brief and replied has changed nothing. */
export function hasWorked(baton: Baton, { session, after }: Stretch): boolean {
  let requests = after > 0 ? 1 : 0;
  for (const message of ownWork(baton, session, after)) {
    if (message.baton) continue;
    if (message.kind === 'tool' ? message.result : message.kind === 'user' && ++requests > 1) return true;
    if (message.kind === 'assistant' && after > 0) return true;
  }
  return false;
}

/** Several sessions as one history: whole turns, in the order in which they began. */
export function* byTurn(histories: Iterable<CitedMessage>[]): Generator<CitedMessage> {
  const readers = histories.map((history) => {
    const iterator = history[Symbol.iterator]();
    return { iterator, next: iterator.next().value as CitedMessage | undefined };
  });
  for (;;) {
    const [earliest] = readers.filter(({ next }) => next).sort((a, b) => (a.next?.at ?? 0) - (b.next?.at ?? 0));
    if (!earliest?.next) return;
    do {
      yield earliest.next;
      earliest.next = earliest.iterator.next().value;
    } while (earliest.next && earliest.next.kind !== 'user');
  }
}
