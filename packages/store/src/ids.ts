/**
 * Ids hold their owner, so a session's messages lie together and a search needs no join to rank by session:
 *
 *     session (26 bits) · message number (24 bits) · document class (2 bits)
 *
 * A session's id counts minutes backwards from 2097. Indexing goes from newest to oldest, so it appends, which is
 * the fast case for SQLite and for FTS5; and a scan in id order meets the newest sessions first.
 */
const SESSION_IDS = 2 ** 26;
const MESSAGE_IDS = 2 ** 24;
const MINUTE_MS = 60_000;

export const MAX_MESSAGE_NUMBER = MESSAGE_IDS - 1;

/** The id that a session modified at this time gets, unless it is taken. */
export const idealSessionId = (modifiedAt: number): number =>
  Math.min(Math.max(SESSION_IDS - Math.floor(modifiedAt / MINUTE_MS), 1), SESSION_IDS);

export const messageId = (session: number, n: number): number => session * MESSAGE_IDS + n;

export const sessionOfMessage = (id: number): number => Math.floor(id / MESSAGE_IDS);

export const numberOfMessage = (id: number): number => id % MESSAGE_IDS;

export const messageIdRange = (session: number): [first: number, last: number] => [
  messageId(session, 0),
  messageId(session, MAX_MESSAGE_NUMBER),
];
