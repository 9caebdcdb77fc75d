import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

export interface StoredTarget {
  agent: string;
  model: string | null;
  effort: string | null;
  cwd: string;
  worktree: boolean;
  terminal: string;
  placement: 'left' | 'right' | 'up' | 'down' | 'tab' | 'window' | 'replace' | null;
  background: boolean;
  reportBack: boolean;
}

/** What a new pane needs to start the agent as the caller would have. It holds folders and never keys. */
export interface StoredEnvironment {
  path: string;
  folders: Record<string, string>;
}

export interface StoredPane {
  terminal: string;
  id?: string;
  server?: string;
}

/** What was put on disk for one version of the draft, so that launching it again does not do that twice. */
export interface Staged {
  version: number;
  /** The session that was written for the target. */
  session?: { id: string; file: string };
}

export const handoffs = sqliteTable(
  'handoffs',
  {
    id: text().primaryKey(),
    kind: text({ enum: ['handoff', 'resume', 'fork'] }).notNull(),
    status: text({ enum: ['draft', 'ready', 'running', 'completed', 'interrupted', 'failed'] }).notNull(),
    title: text().notNull(),
    sourceAgent: text('source_agent').notNull(),
    sourceId: text('source_id').notNull(),
    childAgent: text('child_agent'),
    childId: text('child_id'),
    /** The message that the user chose to hand off from. */
    at: integer(),
    version: integer().notNull().default(1),
    mode: text({ enum: ['brief', 'transcript'] }).notNull(),
    budget: integer().notNull(),
    maxToolOutput: integer('max_tool_output').notNull(),
    tokens: integer().notNull().default(0),
    writer: text({ enum: ['rules', 'model', 'self'] })
      .notNull()
      .default('rules'),
    writerNote: text('writer_note'),
    target: text({ mode: 'json' }).$type<StoredTarget>().notNull(),
    agentArgs: text('agent_args', { mode: 'json' }).$type<string[]>().notNull(),
    environment: text({ mode: 'json' }).$type<StoredEnvironment>().notNull(),
    /** The pane that the request came from. */
    origin: text({ mode: 'json' }).$type<StoredPane>(),
    /** The agent opens on the conversation and waits, instead of being sent the brief as a prompt. */
    waits: integer({ mode: 'boolean' }).notNull().default(false),
    /** `baton launch` shows the draft before it starts the agent. */
    review: integer({ mode: 'boolean' }).notNull().default(false),
    /** What that review asks first, because the user left it out. */
    questions: text({ mode: 'json' }).$type<('agent' | 'goal')[]>(),
    countdown: integer({ mode: 'boolean' }).notNull().default(false),
    staged: text({ mode: 'json' }).$type<Staged>(),
    /** The `baton launch` process that claimed it. */
    runnerPid: integer('runner_pid'),
    error: text(),
    warnings: text({ mode: 'json' }).$type<string[]>().notNull(),
    createdAt: integer('created_at').notNull(),
    updatedAt: integer('updated_at').notNull(),
    startedAt: integer('started_at'),
    endedAt: integer('ended_at'),
    /** The process that is writing its report, so that no other pays a model for the same. */
    reporterPid: integer('reporter_pid'),
  },
  (table) => [
    index('handoffs_source').on(table.sourceAgent, table.sourceId),
    index('handoffs_child').on(table.childAgent, table.childId),
    index('handoffs_status').on(table.status),
  ],
);

const handoffId = () =>
  text('handoff_id')
    .notNull()
    .references(() => handoffs.id, { onDelete: 'cascade' });

/** Kept apart from `handoffs` because a draft can be large and the list is read often. */
export const drafts = sqliteTable('drafts', {
  handoffId: handoffId().primaryKey(),
  content: text({ mode: 'json' }).notNull(),
});

export const draftVersions = sqliteTable(
  'draft_versions',
  {
    handoffId: handoffId(),
    version: integer().notNull(),
    label: text().notNull(),
    savedAt: integer('saved_at').notNull(),
    content: text({ mode: 'json' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.handoffId, table.version] })],
);

export const reports = sqliteTable(
  'reports',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    handoffId: handoffId(),
    kind: text({ enum: ['message', 'report'] }).notNull(),
    ending: text({ enum: ['completed', 'failed', 'interrupted'] }),
    text: text().notNull(),
    createdAt: integer('created_at').notNull(),
    deliveredAt: integer('delivered_at'),
  },
  (table) => [index('reports_handoff').on(table.handoffId)],
);

export const settings = sqliteTable('settings', {
  key: text().primaryKey(),
  value: text({ mode: 'json' }),
});

/** Work for a model that must outlast the process that asked for it. A row is deleted when its work is done. */
export const jobs = sqliteTable(
  'jobs',
  {
    /** Never reused, so that a runner can tell its job from one that replaced it. */
    id: integer().primaryKey({ autoIncrement: true }),
    kind: text({ enum: ['write', 'title'] }).notNull(),
    /** A handoff's id, or a session's `agent:id`. */
    subject: text().notNull(),
    detail: text({ mode: 'json' }).notNull(),
    progress: text(),
    /** Until then it is left to the process that asked for it, which `runnerPid` names from the start. */
    reservedUntil: integer('reserved_until').notNull(),
    runnerPid: integer('runner_pid'),
    /** When the runner last showed that it is alive. */
    seenAt: integer('seen_at'),
  },
  (table) => [uniqueIndex('jobs_subject').on(table.kind, table.subject)],
);

export const titles = sqliteTable(
  'titles',
  {
    agent: text().notNull(),
    sessionId: text('session_id').notNull(),
    renamed: text(),
    generated: text(),
    /** How many messages the session had when the title was generated. */
    generatedFrom: integer('generated_from'),
    /** The user asked for a generated title, so it comes before the agent's own. */
    prefersGenerated: integer('prefers_generated', { mode: 'boolean' }).notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.agent, table.sessionId] })],
);
