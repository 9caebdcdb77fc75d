import { type MessageBody, plural } from '@baton/session';
import { messagesIn } from '../messages/read.ts';
import { appendNumbers, numbersIn, type Run, sliceRuns, subtractRuns, withoutNumbers } from '../messages/runs.ts';
import type { Reading } from '../schema.ts';
import type { Batch } from './batch.ts';
import { compactionsOf } from './describe.ts';
import type { Pass } from './pass.ts';
import { replaceKeys } from './stored-batches.ts';

type Keyed = [key: string, message: MessageBody];

const momentOf = ({ at, kind }: MessageBody): string => `${at} ${kind}`;

/**
 * Some readers derive a key from a message's text, so one that was edited in its file comes back under a new key. It
 * takes the place of the missing message of the same time and kind.
 */
function recognizeEdited({ index, numbering }: Pass, rowId: number, unseen: Run[], strangers: Keyed[]): void {
  const missing = new Map(strangers.map(([, message]): [string, number[]] => [momentOf(message), []]));
  for (const message of messagesIn(index, { rowId }, unseen)) {
    if (message.at > 0) missing.get(momentOf(message))?.push(message.n);
  }
  const hashes = new Map<number, number>();
  for (const [key, message] of strangers) {
    const n = missing.get(momentOf(message))?.shift();
    if (n) hashes.set(n, numbering.reassign(n, key));
  }
  replaceKeys(index, rowId, hashes);
}

/** The numbers of the messages in a batch that the index has had before. */
export function recognize(pass: Pass, rowId: number, { messages }: Batch): number[] {
  const known = (): number[] => [...messages.keys()].flatMap((key) => pass.numbering.find(key) ?? []);
  const strangers = pass.unseen.length > 0 ? [...messages].filter(([key]) => !pass.numbering.find(key)) : [];
  if (strangers.length > 0) {
    // An edited message lies among its neighbours, so a long session is not searched to its end for every batch.
    const neighbours = known();
    const earlier: Run = [0, (neighbours[0] ?? 0) - messages.size];
    const nearby = subtractRuns(withoutNumbers(pass.unseen, neighbours), [earlier]);
    recognizeEdited(pass, rowId, sliceRuns(nearby, 0, 2 * messages.size), strangers);
  }
  const seen = known();
  pass.unseen = withoutNumbers(pass.unseen, seen);
  return seen;
}

/**
 * Puts back into a view what its source has lost, each message after the one that it followed. That includes whatever
 * came before a lost message, since the reader may have no way across the gap.
 */
function restore(view: number[], before: number[], lost: Set<number>): number[] {
  const present = new Set(view);
  const following = new Map<number, number[]>([[0, []]]);
  let anchor = 0;
  for (const n of before.slice(0, before.findLastIndex((n) => lost.has(n)) + 1)) {
    if (!present.has(n)) following.get(anchor)?.push(n);
    else {
      anchor = n;
      following.set(anchor, []);
    }
  }
  return [...(following.get(0) ?? []), ...view.flatMap((n) => [n, ...(following.get(n) ?? [])])];
}

/** The last messages of the earlier history, if they are missing because the user undid them. */
function undone({ reader, source }: Pass, history: number[], before: number[], lost: Set<number>): number[] {
  const end = before.findLastIndex((n) => !lost.has(n));
  return end >= 0 && reader.wasRewound?.(source, history.at(-1) !== before[end]) ? before.slice(end + 1) : [];
}

/** A session's views, given those that its source now has. Only `forget` removes history. */
export function keepLost(
  pass: Pass,
  reading: Reading,
  views: { history: number[]; live: number[] },
): { history: Run[]; live: Run[]; warning?: string } {
  const asRuns = (history: number[], live: number[]) => ({
    history: appendNumbers([], history),
    live: appendNumbers([], live),
  });
  if (reading.lost.length === 0) return asRuns(views.history, views.live);

  const lost = new Set(numbersIn(reading.lost));
  const before = [...numbersIn(reading.history)];
  for (const n of undone(pass, views.history, before, lost)) lost.delete(n);
  const history = restore(views.history, before, lost);
  const isCompacted = compactionsOf(pass.index, reading.session).some((n) => views.live.includes(n));
  const live = isCompacted ? views.live : restore(views.live, [...numbersIn(reading.live)], lost);
  const kept = history.filter((n) => lost.has(n)).length;
  const warning = `Its agent's file has lost ${plural(kept, 'message')}. Baton kept a copy, which a resume will lack.`;
  return { ...asRuns(history, live), warning: kept > 0 ? warning : undefined };
}
