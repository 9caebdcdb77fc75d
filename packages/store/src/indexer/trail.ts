import { CHECKPOINT_BYTES, type Message, type Reader } from '@baton/session';
import { messagesIn, revisedSince, runsOf } from '../messages/read.ts';
import { appendNumbers, countOf, positionOf, type Run, sliceRuns } from '../messages/runs.ts';
import type { Index } from '../open-index.ts';
import type { SessionRow } from '../schema.ts';
import { sessionAt } from '../sessions/lookup.ts';
import { countKeys, createNumbering } from './numbering.ts';
import { batchAfter, type StoredBatch } from './stored-batches.ts';

/** Rewinds and late results reach back a few turns, so the latest messages are not given out yet. */
const HELD_BACK_MESSAGES = 500;
/** What was held back is put in order again with each guess, so a guess waits until it has much more than that. */
const MESSAGES_PER_GUESS = 4 * HELD_BACK_MESSAGES;

/** The messages that were given out are not, after all, how the history starts. */
export class LostTrail extends Error {}

export interface Pause {
  /** How often in a row there has been nothing new. */
  idleRounds: number;
  /** About how much of the session has been read, from 0 to 1. */
  shareRead: number;
}

export interface Trailing {
  reader: Pick<Reader, 'resolve'>;
  /** Called each time there is nothing new. It throws to give up. */
  wait(pause: Pause): void;
}

/** The latest batches, and how many messages came before them. */
interface Recent {
  batches: StoredBatch[];
  before: number;
}

const lastNumber = ({ batches, before }: Recent): number =>
  batches.reduce((n, { keys }) => n + countKeys(keys), before);

/** What follows a message in the history, as far as the latest batches can tell. */
function likelyAfter(last: number | undefined, { batches, before }: Recent, { reader }: Trailing): number[] {
  const numbering = createNumbering(batches.map(({ keys }) => keys));
  const { history } = reader.resolve(batches.flatMap(({ steps }) => steps));
  const numbers = history
    .map(numbering.find)
    .filter((n) => n !== undefined)
    .map((n) => before + n);
  if (last === undefined) return numbers;
  if (!numbers.includes(last)) throw new LostTrail();
  return numbers.slice(numbers.indexOf(last) + 1);
}

/** Without the batches that end before a message. */
function startingAt(n: number, recent: Recent): Recent {
  const [first, ...batches] = recent.batches;
  const before = first && recent.before + countKeys(first.keys);
  return before !== undefined && before < n ? startingAt(n, { batches, before }) : recent;
}

function restOf(history: Run[], given: Run[]): Run[] {
  const count = countOf(given);
  if (JSON.stringify(sliceRuns(history, 0, count)) !== JSON.stringify(given)) throw new LostTrail();
  return sliceRuns(history, count, countOf(history));
}

/**
 * Gives a session's history while another process is still reading it, and returns the session as that left it.
 * A history is known only at its end, so until then this is a guess. It throws rather than finish a wrong one.
 */
export function* trailHistory(index: Index, rowId: number, trailing: Trailing): Generator<Message, SessionRow> {
  let recent: Recent = { batches: [], before: 0 };
  let given: Run[] = [];
  let revision = 0;
  let idleRounds = 0;

  for (;;) {
    const position = recent.batches.at(-1)?.position ?? -1;
    // In this order, the revision is never older than the batch.
    const batch = batchAfter(index, rowId, position);
    const session = sessionAt(index, rowId);
    if (!session || revisedSince(index, session, revision).some((n) => positionOf(given, n) !== -1)) {
      throw new LostTrail();
    }
    revision = session.revision;

    if (session.stamp !== null) {
      yield* messagesIn(index, session, restOf(runsOf(index, session, 'history'), given));
      return session;
    }
    if (!batch) {
      trailing.wait({
        idleRounds: ++idleRounds,
        shareRead: Math.min(((position + 1) * CHECKPOINT_BYTES) / session.bytes, 1),
      });
      continue;
    }
    idleRounds = 0;
    recent.batches.push(batch);
    if (lastNumber(recent) - (given.at(-1)?.[1] ?? 0) < MESSAGES_PER_GUESS) continue;
    const settled = likelyAfter(given.at(-1)?.[1], recent, trailing).slice(0, -HELD_BACK_MESSAGES);
    yield* messagesIn(index, session, appendNumbers([], settled));
    given = appendNumbers(given, settled);
    recent = startingAt(given.at(-1)?.[1] ?? 0, recent);
  }
}
