import { head, type Message, printable, tail } from '@baton/session';
import { messageId, numberOfMessage, sessionOfMessage } from '../ids.ts';
import { textOf, writtenCode } from '../messages/text.ts';
import { type Index, perIndex } from '../open-index.ts';
import { forIndex } from './words.ts';

const MAX_DOCUMENT_CHARS = 200_000;

/** Held in the two lowest bits of a document's id, so that a match is weighed without reading anything else. */
const CLASSES = ['user', 'prose', 'edit', 'other'] as const;
export type DocumentClass = (typeof CLASSES)[number] | 'title';

/** A session's title is its document number 0. */
export const TITLE_NUMBER = 0;

export interface Document {
  /** A `bigint` is bound as an integer. FTS5 does not seek by a `number`. */
  id: bigint;
  text: string;
}

export interface Match {
  session: number;
  n: number;
  kind: DocumentClass;
}

export const firstDocumentId = (session: number, n: number): bigint => BigInt(messageId(session, n) * CLASSES.length);

function classOf(message: Message): (typeof CLASSES)[number] {
  if (message.kind === 'user') return 'user';
  if (message.kind === 'tool') return message.action.type === 'edit' ? 'edit' : 'other';
  return message.kind === 'notice' ? 'other' : 'prose';
}

/** What can be found of a message. A colour code would otherwise run into the word after it. */
export function searchableText(message: Message): string {
  const code = writtenCode(message);
  const text = code ? `${textOf(message)}\n${code}` : textOf(message);
  const half = MAX_DOCUMENT_CHARS / 2;
  const kept = text.length > MAX_DOCUMENT_CHARS ? `${head(text, half)}\n${tail(text, half)}` : text;
  return kept.includes('\x1b') ? printable(kept) : kept;
}

export const messageDocument = (session: number, message: Message): Document => ({
  id: firstDocumentId(session, message.n) + BigInt(CLASSES.indexOf(classOf(message))),
  text: forIndex(searchableText(message)),
});

export const titleDocument = (session: number, title: string): Document => ({
  id: firstDocumentId(session, TITLE_NUMBER),
  text: forIndex(title),
});

export function toMatch(documentId: number): Match {
  const id = Math.floor(documentId / CLASSES.length);
  const n = numberOfMessage(id);
  const kind = n === TITLE_NUMBER ? 'title' : (CLASSES[documentId % CLASSES.length] ?? 'other');
  return { session: sessionOfMessage(id), n, kind };
}

const statements = perIndex(({ fullText }) => {
  const select = 'select rowid from documents where documents match ? and rowid >= ? and rowid < ?';
  return {
    anywhere: fullText.prepare<[string, bigint, bigint, number], number>(`${select} limit ?`).pluck(),
    indexed: fullText
      .prepare<[string], string>(
        `select value from json_each(?) where exists (select 1 from documents where documents match '"' || value || '"')`,
      )
      .pluck(),
    among: fullText
      .prepare<[string, bigint, bigint, bigint, string, number], number>(
        `${select} and rowid / ? in (select value from json_each(?)) limit ?`,
      )
      .pluck(),
  };
});

/** Those of these words that any document holds. */
export const indexedAmong = (index: Index, words: string[]): string[] =>
  statements(index).indexed.all(JSON.stringify(words));

const NO_LAST_SESSION = 2 ** 27;

/**
 * The ids of the documents that match an FTS5 expression, newest session first, within sessions `from` to `to`. `among`
 * holds the sessions to look in, in ascending order.
 */
export function matchingDocuments(
  index: Index,
  expression: string,
  { among, from = 0, to = NO_LAST_SESSION, limit }: { among?: number[]; from?: number; to?: number; limit: number },
): number[] {
  if (among?.length === 0) return [];
  const start = firstDocumentId(Math.max(from, among?.[0] ?? 0), 0);
  const end = firstDocumentId(Math.min(to, among?.at(-1) ?? to) + 1, 0);
  if (!among) return statements(index).anywhere.all(expression, start, end, limit);
  return statements(index).among.all(expression, start, end, firstDocumentId(1, 0), JSON.stringify(among), limit);
}
