import { existsSync } from 'node:fs';
import { asFields, asList, type Fields, isFields, type MessageBody, parseJson } from '@baton/session';
import { getTableColumns } from 'drizzle-orm';
import { messageId, messageIdRange, numberOfMessage } from '../ids.ts';
import { describeSession, markOf } from '../indexer/describe.ts';
import { newReading, newSession } from '../indexer/new-session.ts';
import { countKeys, KEY_BYTES } from '../indexer/numbering.ts';
import { storeBatch } from '../indexer/stored-batches.ts';
import { type Run, sortRuns } from '../messages/runs.ts';
import type { Index } from '../open-index.ts';
import { messages, type Reading, type SessionRow, sessions } from '../schema.ts';
import { saveReading, saveSession } from '../sessions/rows.ts';
import { addSecrets, type FoundSecret } from '../sessions/secrets.ts';
import type { Wreck } from './wreck.ts';

/** Stands in for an unreadable message, so that the later ones keep their numbers. */
const GAP: MessageBody = { kind: 'notice', reason: 'info', at: 0, text: "Lost when Baton's index was damaged." };

export type Identity = Pick<SessionRow, 'rowId' | 'agent' | 'id' | 'file'>;

export const isSound = (row: object): boolean =>
  Object.values(row).every((value) => typeof value !== 'string' || !value.includes('\0'));

/** Its row, if that can be read, and otherwise a new one. Columns that an older version lacked get their first value. */
function sessionIn(wreck: Wreck, index: Index, { rowId, agent, id, file }: Identity): SessionRow {
  const [stored] = wreck
    .rows<Fields>('select * from sessions where row_id = ?', rowId)
    .filter((row) => row.id === id && row.file === file && row.copied_up_to !== null && isSound(row));
  const fields = Object.entries(getTableColumns(sessions)).flatMap(([field, column]) => {
    const value = stored?.[column.name] ?? null;
    return value === null ? [] : [[field, column.mapFromDriverValue(value)]];
  });
  const blank = newSession(index, agent, { id, file, stamp: '', bytes: 0, modifiedAt: Date.now() }, undefined);
  // As a new row of the oldest version, it is read again, and all that is derived from it is made anew.
  const anew = { rowId, stamp: null, readerVersion: 0, addedAt: blank.addedAt, revision: blank.revision };
  return { ...blank, ...Object.fromEntries(fields), ...anew };
}

function readingIn(wreck: Wreck, { rowId, cwd }: SessionRow): Partial<Reading> {
  const [row] = wreck.rows<Record<string, string>>('select * from readings where session = ?', rowId);
  const [history, live, meta, lost] = [row?.history, row?.live, row?.meta, row?.lost].map((json) =>
    parseJson(json ?? ''),
  );
  return {
    ...(Array.isArray(history) && Array.isArray(live) && { history, live }),
    meta: isFields(meta) ? meta : { cwd: cwd ?? undefined },
    lost: asList(lost) as Run[],
  };
}

/** Returns how many were unreadable. Each is looked up by itself, since a scan ends at the first bad page. */
function copyMessages(wreck: Wreck, { orm }: Index, rowId: number, count: number): number {
  let gaps = 0;
  for (let n = 1; n <= count; n++) {
    const id = messageId(rowId, n);
    const [row] = wreck.rows<{ body: string }>('select body from messages where id = ?', id);
    const stored = asFields(parseJson(row?.body ?? ''));
    const message = typeof stored.text === 'string' ? (stored as unknown as MessageBody) : GAP;
    if (message === GAP) gaps++;
    orm
      .insert(messages)
      .values({ id, mark: markOf(message), body: JSON.stringify(message) })
      .run();
  }
  return gaps;
}

/** Copies a session into the new index. `lostMessages` counts those that its source cannot give back. */
export function salvageSession(wreck: Wreck, index: Index, identity: Identity): { ref: string; lostMessages: number } {
  const { rowId } = identity;
  const session = sessionIn(wreck, index, identity);
  const stored = readingIn(wreck, session);
  const batches = wreck.rows<{ keys: unknown }>('select keys from batches where session = ? order by position', rowId);
  const keys = Buffer.concat(batches.map(({ keys }) => keys).filter((keys) => Buffer.isBuffer(keys)));
  const [last] = wreck.rows<{ id: number | null }>(
    'select max(id) as id from messages where id between ? and ?',
    ...messageIdRange(rowId),
  );
  const lastInHistory = sortRuns(stored.history ?? []).at(-1)?.[1] ?? session.messageCount;
  const count = Math.max(Math.floor(countKeys(keys)), numberOfMessage(last?.id ?? 0), lastInHistory);

  const gaps = copyMessages(wreck, index, rowId, count);
  // Without its keys, a message is recognised by its time when it is read again.
  storeBatch(index, rowId, 0, countKeys(keys) === count ? keys : Buffer.alloc(count * KEY_BYTES), []);
  const secrets = wreck.rows<FoundSecret>('select value, label from secrets where session = ?', rowId);
  addSecrets(
    index,
    rowId,
    secrets.filter((secret) => typeof secret.value === 'string' && typeof secret.label === 'string' && isSound(secret)),
  );

  const all: Run[] = count > 0 ? [[1, count]] : [];
  const reading = { ...newReading(rowId), history: all, live: all, ...stored, lost: all, batchCount: 1 };
  saveReading(index, reading);
  saveSession(index, session.empty ? describeSession(index, session, reading) : session);
  const isKept = session.gone || !existsSync(session.file) || Boolean(stored.lost?.length);
  return { ref: session.ref, lostMessages: isKept ? gaps : 0 };
}
