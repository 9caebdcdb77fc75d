import type { Message } from '@baton/session';
import { type Index, type IndexedSession, messageAt, outlineOf } from '@baton/store';

/** What counts even in the turn of a `/handoff`, whose replies only say that it was done. */
const isWordOrDeed = (message: Message): boolean =>
  message.kind === 'user' || message.kind === 'tool' || (message.kind === 'notice' && message.reason === 'undelivered');

const isAside = (message: Message): boolean =>
  message.baton !== undefined || (message.kind === 'notice' && message.reason === 'info');

/** The history from a message on, that one included. It is empty if the message has been rewound. */
function* historyFrom(index: Index, source: IndexedSession, from: number): Generator<Message> {
  let isReached = false;
  for (const [first, last] of outlineOf(index, source, 'history').runs) {
    const start = isReached ? first : from;
    isReached ||= first <= from && from <= last;
    for (let n = start; isReached && n <= last; n++) {
      const message = messageAt(index, source, n);
      if (message) yield message;
    }
  }
}

/** Whether a session's history has changed since a message, other than by asking Baton for a handoff. */
export function hasMovedOn(index: Index, source: IndexedSession, since: number): boolean {
  let [wasRewound, isHandingOff] = [true, false];
  for (const message of historyFrom(index, source, since)) {
    isHandingOff ||= message.baton === 'command';
    if (message.n === since) wasRewound = false;
    else if (!isAside(message) && (!isHandingOff || isWordOrDeed(message))) return true;
  }
  return wasRewound;
}
