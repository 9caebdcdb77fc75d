import type { CitedMessage } from '@baton/brief/facts';
import { lastHandoffId, type Message } from '@baton/session';
import { type IndexedSession, readMessages } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { childOf, parentOf } from '../../sessions/lineage.ts';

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

/** Every session that was handed this one's work, through any number of hops. */
export function descendantsOf(baton: Baton, session: IndexedSession): IndexedSession[] {
  const found = new Map([[session.ref, session]]);
  for (const each of found.values()) {
    for (const handoff of baton.store.handoffs.from(each)) {
      const child = handoff.kind === 'handoff' ? childOf(baton, handoff) : undefined;
      if (child && !found.has(child.ref)) found.set(child.ref, child);
    }
  }
  return [...found.values()].slice(1);
}

export function* cited({ ref }: IndexedSession, messages: Iterable<Message>): Generator<CitedMessage> {
  for (const message of messages) yield { ...message, ref };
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
