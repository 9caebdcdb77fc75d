import { asString, type Fields, head, type ReadEvent } from '@baton/session';
import { notice } from '../shared/notices.ts';
import { withPastesFenced } from './markup.ts';
import { promptText } from './prompts.ts';
import { senderOf } from './senders.ts';
import type { Step } from './tree.ts';

const MATCH_CHARS = 60;
const MAX_QUEUED = 20;

/** A message typed during a turn. Most are delivered by the very next row, and never become a message of their own. */
export type Queued = {
  key: string;
  /** How the row that delivers it is recognised. `dequeue` rows do not say what they took. */
  start: string;
  unannounced?: { text: string; at: number; after?: string };
};

type Events = Generator<ReadEvent<Step>>;

function* take(queue: Queued[], taken: Queued[]): Events {
  for (const item of taken) {
    queue.splice(queue.indexOf(item), 1);
    if (!item.unannounced) yield { kind: 'step', step: { delivered: item.key } };
  }
}

/** Several queued messages may arrive joined in one prompt. */
export const deliver = (queue: Queued[], text: string): Events =>
  take(
    queue,
    queue.filter(({ start }) => text.includes(start)),
  );

export function* announce(queue: Queued[]): Events {
  for (const item of queue) {
    if (!item.unannounced) continue;
    const { text, at, after } = item.unannounced;
    item.unannounced = undefined;
    yield { kind: 'message', key: item.key, body: notice('undelivered', text, at) };
    yield { kind: 'step', step: { queued: item.key, after } };
  }
}

export function* readQueueRow(row: Fields, queue: Queued[], at: number, after: string | undefined): Events {
  const text = promptText(row.content);
  if (row.operation === 'popAll') yield* take(queue, [...queue]);
  else if (row.operation === 'remove') yield* text ? deliver(queue, text) : take(queue, queue.slice(0, 1));
  else if (row.operation === 'dequeue' && queue.length === 1 && queue[0]?.unannounced) queue.shift();
  // Commands, notifications and other agents' messages pass through the queue too.
  else if (
    row.operation === 'enqueue' &&
    /^[^/!]/.test(text) &&
    !/^<(?!pasted_content)/.test(text) &&
    !senderOf(row, text)
  ) {
    // What follows a bracket may be a placeholder for a paste, which is expanded on delivery.
    const start = head(text, MATCH_CHARS).replace(/\[.*/s, '').trim();
    const key = `queued:${asString(row.timestamp) ?? after}:${start}`;
    if (queue.push({ key, start, unannounced: { text: withPastesFenced(text), at, after } }) > MAX_QUEUED)
      queue.shift();
  }
}
