import type { Json, SessionMeta, StopReason } from '@baton/session';
import { sql } from 'drizzle-orm';
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Run } from './messages/runs.ts';

/** One row for each source, so two files that share an id do not erase each other. */
export const sessions = sqliteTable(
  'sessions',
  {
    /** Smaller is newer: see `ids.ts`. */
    rowId: integer('row_id').primaryKey(),
    agent: text('agent').notNull(),
    id: text('id').notNull(),
    ref: text('ref').notNull(),
    file: text('file').notNull(),
    /** When the row was made. It tells this row from an earlier one with the same `rowId`. */
    addedAt: integer('added_at').notNull(),
    /** The source's stamp when it was last read to its end. */
    stamp: text('stamp'),
    /** The `READER_VERSION` that read it. */
    readerVersion: integer('reader_version').notNull().default(1),
    bytes: integer('bytes').notNull(),
    modifiedAt: integer('modified_at').notNull(),
    /** Rises whenever its messages or views change. */
    revision: integer('revision').notNull(),
    gone: integer('gone', { mode: 'boolean' }).notNull(),
    /** Another source with the same id is shown instead. */
    shadowed: integer('shadowed', { mode: 'boolean' }).notNull(),
    /** It holds no conversation. */
    empty: integer('empty', { mode: 'boolean' }).notNull(),

    renamedTitle: text('renamed_title'),
    agentTitle: text('agent_title'),
    suggestedTitle: text('suggested_title'),
    fallbackTitle: text('fallback_title').notNull(),
    cwd: text('cwd'),
    project: text('project'),
    branch: text('branch'),
    model: text('model'),
    effort: text('effort'),
    contextTokens: integer('context_tokens'),
    contextWindow: integer('context_window'),
    createdAt: integer('created_at').notNull(),
    updatedAt: integer('updated_at').notNull(),
    messageCount: integer('message_count').notNull(),
    compactions: integer('compactions').notNull(),
    stop: text('stop').$type<StopReason>(),
    /** When the usage limit that it stopped at ends, if that is known. */
    limitResetsAt: integer('limit_resets_at'),
    lastHandoffId: text('last_handoff_id'),
    warning: text('warning'),
    /** Why its source, or some rows of it, could not be read. */
    problem: text('problem'),

    parentId: text('parent_id'),
    parentKind: text('parent_kind').$type<'fork' | 'subagent'>(),
    /** A hash of its first message, which it shares with its forks. */
    origin: integer('origin'),
    /** The last message that it copied from its parent. */
    copiedUpTo: integer('copied_up_to').notNull(),
  },
  (table) => [
    uniqueIndex('sessions_source').on(table.id, table.agent, table.file),
    index('sessions_file').on(table.file),
    index('sessions_ref').on(table.ref),
    index('sessions_updated').on(table.updatedAt),
    index('sessions_origin').on(table.origin),
    index('sessions_parent').on(table.parentId).where(sql`parent_id is not null`),
    index('sessions_handoff').on(table.lastHandoffId).where(sql`last_handoff_id is not null`),
  ],
);

/** How far a source was read, and what that came to. Kept apart so that lists scan narrow rows. */
export const readings = sqliteTable('readings', {
  session: integer('session').primaryKey(),
  /** Counts commits. A process commits only on top of the count that it started from. */
  batchCount: integer('batch_count').notNull(),
  /** The batches that the views reflect, or null if they must be resolved from the start. */
  resolvedBatches: integer('resolved_batches'),
  history: text('history', { mode: 'json' }).$type<Run[]>().notNull(),
  live: text('live', { mode: 'json' }).$type<Run[]>().notNull(),
  /** The messages that the source has not shown since it was last rewritten, ascending. */
  lost: text('lost', { mode: 'json' }).$type<Run[]>().notNull().default([]),
  meta: text('meta', { mode: 'json' }).$type<SessionMeta>().notNull(),
  /** Counts of unusable rows, by reason. */
  skipped: text('skipped', { mode: 'json' }).$type<Record<string, number>>().notNull(),
  detail: text('detail', { mode: 'json' }).$type<Json>(),
  cursor: text('source_cursor', { mode: 'json' }).$type<Json>(),
  tail: text('tail', { mode: 'json' }).$type<Json>(),
});

/** What each commit added besides messages. */
export const batches = sqliteTable(
  'batches',
  {
    session: integer('session').notNull(),
    position: integer('position').notNull(),
    /** Hashes of the keys that were first seen here. A key's place among all of them is its message's number. */
    keys: blob('keys', { mode: 'buffer' }).notNull(),
    /** The reader's steps, as a JSON array, packed if the reader packs them. */
    steps: text('packed_steps').notNull(),
  },
  (table) => [primaryKey({ columns: [table.session, table.position] })],
);

export const messages = sqliteTable(
  'messages',
  {
    /** Its session and number: see `ids.ts`. */
    id: integer('id').primaryKey(),
    /** The session's revision when the message last changed, if it ever did. */
    revisedIn: integer('revised_in'),
    /** `compaction`, `subagent:` and its id, or the id of the handoff that a user message names. */
    mark: text('mark'),
    /** A `MessageBody` as JSON. */
    body: text('body').notNull(),
  },
  (table) => [
    index('messages_revised').on(table.id, table.revisedIn).where(sql`revised_in is not null`),
    index('messages_marked').on(table.id, table.mark).where(sql`mark is not null`),
  ],
);

export const touchedFiles = sqliteTable('touched_files', {
  session: integer('session').primaryKey(),
  /** Each path between two newlines, as `foldPath` spells it. One row a session is scanned faster than one a path. */
  paths: text('paths').notNull(),
});

/** What a caller worked out from a long session's messages, kept until they change. */
export const digests = sqliteTable('digests', {
  session: integer('session').primaryKey(),
  /** The session's revision, and the version of the code that made it. */
  basis: text('basis').notNull(),
  value: text('value', { mode: 'json' }).notNull(),
});

/** What a session's messages give away, in whole outputs and files that were read too. */
export const secrets = sqliteTable(
  'secrets',
  { session: integer('session').notNull(), value: text('value').notNull(), label: text('label').notNull() },
  (table) => [primaryKey({ columns: [table.session, table.value] })],
);

export const unreadableFiles = sqliteTable('unreadable_files', {
  file: text('file').primaryKey(),
  reason: text('reason').notNull(),
});

export const forgottenSessions = sqliteTable(
  'forgotten_sessions',
  { agent: text('agent').notNull(), id: text('id').notNull() },
  (table) => [primaryKey({ columns: [table.agent, table.id] })],
);

export type SessionRow = typeof sessions.$inferSelect;
export type Reading = typeof readings.$inferSelect;
