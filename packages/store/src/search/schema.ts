import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** What the FTS5 table `documents` holds of each session. That table is made by a custom migration. */
export const coverage = sqliteTable('coverage', {
  session: integer('session').primaryKey(),
  addedAt: integer('added_at').notNull(),
  revision: integer('revision').notNull(),
  title: text('title').notNull(),
  /** The messages that it holds, as sorted runs in JSON. */
  runs: text('runs').notNull(),
  /** 1 if those are all that the session had at that revision. */
  complete: integer('complete').notNull(),
});

export type Coverage = typeof coverage.$inferSelect;
