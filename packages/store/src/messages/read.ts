import { BatonError, type Message, parseJson, type View } from '@baton/session';
import { damageError } from '../database/damage.ts';
import { messageId, messageIdRange, numberOfMessage } from '../ids.ts';
import { type Index, perIndex } from '../open-index.ts';
import { countOf, positionOf, type Run, sliceRuns } from './runs.ts';

/** Pages grow, so that a caller who wants only the first few messages does not pay for hundreds. */
const FIRST_PAGE_MESSAGES = 1;
const PAGE_GROWTH = 8;
const MAX_PAGE_MESSAGES = 256;

type Stored = { rowId: number };

const statements = perIndex(({ sqlite }) => ({
  between: sqlite
    .prepare<[number, number], string>('select body from messages where id between ? and ? order by id')
    .pluck(),
  revised: sqlite
    .prepare<[number, number, number], number>(
      'select id from messages indexed by messages_revised where id between ? and ? and revised_in > ?',
    )
    .pluck(),
  history: sqlite.prepare<[number], string>('select history from readings where session = ?').pluck(),
  lost: sqlite.prepare<[number], string>('select lost from readings where session = ?').pluck(),
  live: sqlite.prepare<[number], string>('select live from readings where session = ?').pluck(),
}));

function toMessage(body: string, n: number): Message {
  const message = parseJson(body) as Message | undefined;
  if (!message) throw damageError(`message ${n} is unreadable`);
  message.n = n;
  return message;
}

/** A number is given only to a message that is then stored, so the rows have no gaps. */
const messagesBetween = (index: Index, { rowId }: Stored, first: number, last: number): Message[] =>
  statements(index)
    .between.all(messageId(rowId, first), messageId(rowId, last))
    .map((body, offset) => toMessage(body, first + offset));

/** Reads a page at a time, so no statement stays open while the caller works. */
export function* messagesIn(index: Index, session: Stored, runs: Run[]): Generator<Message> {
  let size = FIRST_PAGE_MESSAGES;
  for (const [first, last] of runs) {
    for (let from = first; from <= last; ) {
      const to = Math.min(from + size - 1, last);
      yield* messagesBetween(index, session, from, to);
      from = to + 1;
      size = Math.min(size * PAGE_GROWTH, MAX_PAGE_MESSAGES);
    }
  }
}

export const runsOf = (index: Index, { rowId }: Stored, view: View): Run[] =>
  JSON.parse(statements(index)[view].get(rowId) ?? '[]');

/** Whether only the index still has a message. Its pointers then lead nowhere, or to something else. */
export const isLost = (index: Index, session: Stored & { gone: boolean }, n: number): boolean =>
  session.gone || positionOf(JSON.parse(statements(index).lost.get(session.rowId) ?? '[]'), n) >= 0;

/** Every message that a session ever had, in the order first seen. */
export function* everyMessage(index: Index, session: Stored): Generator<Message> {
  for (let from = 1; ; from += MAX_PAGE_MESSAGES) {
    const page = messagesBetween(index, session, from, from + MAX_PAGE_MESSAGES - 1);
    yield* page;
    if (page.length < MAX_PAGE_MESSAGES) return;
  }
}

/** The numbers of the messages that have been replaced since a revision of their session. */
export const revisedSince = (index: Index, { rowId }: Stored, revision: number): number[] =>
  statements(index)
    .revised.all(...messageIdRange(rowId), revision)
    .map(numberOfMessage);

export function outlineOf(index: Index, session: Stored, view: View): { runs: Run[]; total: number } {
  const runs = runsOf(index, session, view);
  return { runs, total: countOf(runs) };
}

export function messagePage(
  index: Index,
  session: Stored,
  view: View,
  { offset, limit }: { offset: number; limit: number },
): { messages: Message[]; total: number } {
  const { runs, total } = outlineOf(index, session, view);
  return { messages: [...messagesIn(index, session, sliceRuns(runs, offset, limit))], total };
}

/** Any message that the session ever had, on a dead branch too. */
export function messageAt(index: Index, session: Stored, n: number): Message | undefined {
  return numberOfMessage(n) === n && n > 0 ? messagesBetween(index, session, n, n)[0] : undefined;
}

/** A whole view, or the part of it that ends with message `upTo`. It streams, and can be read more than once. */
export function readMessages(
  index: Index,
  { rowId }: Stored,
  view: View,
  { upTo }: { upTo?: number } = {},
): Iterable<Message> {
  const runs = runsUpTo(index, { rowId, upTo }, view);
  return { [Symbol.iterator]: () => messagesIn(index, { rowId }, runs) };
}

export function runsUpTo(index: Index, { upTo, ...session }: Stored & { upTo?: number }, view: View): Run[] {
  const runs = runsOf(index, session, view);
  const count = upTo === undefined ? countOf(runs) : positionOf(runs, upTo) + 1;
  if (upTo !== undefined && count === 0) {
    throw new BatonError(
      'message_not_found',
      `Message ${upTo} is not in this session's ${view === 'live' ? 'live context' : 'history'}.`,
      'Run `baton show` to see the numbers.',
    );
  }
  return sliceRuns(runs, 0, count);
}
