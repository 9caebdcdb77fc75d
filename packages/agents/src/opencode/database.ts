import { asFields, asString, asTime, type Fields, isFields, parseJson, type Source } from '@baton/session';
import type { Host, ReadOnlyDatabase } from '../agent.ts';
import type { StoredRecord, StoredSession } from './stored.ts';

// The same file holds account tokens. Nothing here may touch a table other than session, message and part.

const BUSY_TIMEOUT_MS = 250;

/** Measuring a session would mean reading it, and its size only paces the progress bar. */
const TYPICAL_MESSAGE_BYTES = 4096;

/**
 * A streaming reply changes neither its session's row nor its own, so the parts of an unfinished session are looked at
 * too. Prompts may be queued behind that reply, hence the last few messages.
 */
const LIST_SESSIONS = `
  SELECT s.id, s.title, s.time_updated AS updated, s.revert IS NOT NULL AS reverted, last.time_updated AS lastUpdated,
    (SELECT count(*) FROM message WHERE session_id = s.id) AS messages,
    CASE WHEN json_valid(last.data) AND json_extract(last.data, '$.time.completed') IS NOT NULL THEN NULL ELSE (
      SELECT count(p.id) || ':' || total(p.time_updated) || ':' || total(m.time_updated)
      FROM (SELECT id, time_updated FROM message WHERE session_id = s.id ORDER BY time_created DESC LIMIT 8) m
      LEFT JOIN part p ON p.message_id = m.id
    ) END AS unfinished
  FROM session s
  LEFT JOIN message last
    ON last.rowid = (SELECT rowid FROM message WHERE session_id = s.id ORDER BY time_created DESC, id DESC LIMIT 1)`;

/** A fork copies messages under new ids but with their times, so it starts before it was created. */
const FIND_ORIGINALS = `
  SELECT other.id, (
    SELECT count(*) FROM message mine WHERE mine.session_id = fork.id
      AND EXISTS (SELECT 1 FROM message WHERE session_id = other.id AND time_created = mine.time_created)
  ) AS shared
  FROM (SELECT *, (SELECT min(time_created) FROM message WHERE session_id = session.id) AS start
        FROM session WHERE id = ? AND start < time_created) fork
  JOIN session other ON other.project_id = fork.project_id AND other.time_created < fork.time_created
  WHERE (SELECT min(time_created) FROM message WHERE session_id = other.id) = fork.start
  ORDER BY other.time_created`;

function connect(file: string, host: Host): ReadOnlyDatabase {
  const database = host.openDatabase(file);
  database.prepare(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`).all();
  return database;
}

const select = (database: ReadOnlyDatabase, sql: string, ...values: unknown[]): Fields[] =>
  database.prepare(sql).all(...values) as Fields[];

function recordOf(row: Fields): StoredRecord {
  const data = parseJson(String(row.data));
  return { id: String(row.id), data: isFields(data) ? data : undefined };
}

export function listDatabase(file: string, host: Host): Source[] {
  const database = connect(file, host);
  try {
    return select(database, LIST_SESSIONS).map(({ id, ...row }) => ({
      id: String(id),
      file,
      stamp: Object.values(row).join('|'),
      modifiedAt: Math.max(asTime(row.updated) ?? 0, asTime(row.lastUpdated) ?? 0),
      bytes: Number(row.messages) * TYPICAL_MESSAGE_BYTES,
    }));
  } finally {
    database.close();
  }
}

function sessionIn(database: ReadOnlyDatabase, id: string): StoredSession {
  const [row] = select(
    database,
    'SELECT directory, title, parent_id, time_created, revert FROM session WHERE id = ?',
    id,
  );
  if (!row) throw new Error(`the session ${id} is no longer in OpenCode's database`);
  const parts = database.prepare('SELECT id, data FROM part WHERE message_id = ? ORDER BY id');
  return {
    info: {
      directory: asString(row.directory),
      title: asString(row.title),
      parentId: asString(row.parent_id),
      created: asTime(row.time_created) ?? 0,
      revert: asFields(parseJson(String(row.revert))),
    },
    *messages(since) {
      // Ids alone would not do: the time in them wraps every two years.
      const sql = 'SELECT * FROM message WHERE session_id = ? AND time_created >= ? ORDER BY time_created, id';
      for (const message of database.prepare(sql).iterate(id, since) as Iterable<Fields>) {
        yield { ...recordOf(message), created: asTime(message.time_created) ?? 0 };
      }
    },
    countBefore(time) {
      const sql = 'SELECT count(*) AS count FROM message WHERE session_id = ? AND time_created < ?';
      return Number(select(database, sql, id, time)[0]?.count);
    },
    parts: (messageId) => (parts.all(messageId) as Fields[]).map(recordOf),
    originals: () =>
      select(database, FIND_ORIGINALS, id).map((it) => ({ id: String(it.id), shared: Number(it.shared) })),
    close: () => void database.close(),
  };
}

export function openInDatabase(file: string, id: string, host: Host): StoredSession {
  const database = connect(file, host);
  try {
    return sessionIn(database, id);
  } catch (error) {
    database.close();
    throw error;
  }
}
