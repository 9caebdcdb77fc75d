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
  /** Nobody asked for this one, so its agent gets none of the arguments in Settings, which may widen permissions. */
  unattended?: true;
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

export interface TakenWorktree {
  folder: string;
  /** The folder in it that matches the target's. */
  cwd: string;
  branch: string;
  /** Of its contents before any agent ran in it. Missing while it is being made. */
  fingerprint?: string;
}

export interface TakenSession {
  id: string;
  file: string;
  writtenAt: number;
}

/** What one attempt to launch has made. Each thing is noted before it is made, so that a kill loses track of none. */
export interface Taken {
  /** Of the attempt. The reports that it holds carry it. */
  id: string;
  /** The process that is still making these things. */
  maker?: { pid: number; since: number };
  worktree?: TakenWorktree;
  session?: TakenSession;
  /** The reports that are written into that session. */
  reportIds?: number[];
}

export type Warning =
  | { kind: 'open-elsewhere' | 'type-to-continue' | 'reports-wait' }
  | { kind: 'resumed-before'; ref: string }
  | { kind: 'brief-alone'; reason: string }
  /** In the words of an agent's own code. */
  | { kind: 'other'; text: string };

export const handoffs = sqliteTable(
  'handoffs',
  {
    id: text().primaryKey(),
    kind: text({ enum: ['handoff', 'resume', 'fork'] }).notNull(),
    status: text({ enum: ['draft', 'ready', 'running', 'completed', 'interrupted', 'failed'] }).notNull(),
    title: text().notNull(),
    sourceAgent: text('source_agent').notNull(),
    sourceId: text('source_id').notNull(),
    /** The sessions that its brief covers besides the source. */
    otherSources: text('other_sources', { mode: 'json' })
      .$type<{ agent: string; id: string }[]>()
      .notNull()
      .default([]),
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
    /** The writer that was asked for is not the one that wrote, and the note says why. */
    writerFellBack: integer('writer_fell_back', { mode: 'boolean' }).notNull().default(false),
    target: text({ mode: 'json' }).$type<StoredTarget>().notNull(),
    agentArgs: text('agent_args', { mode: 'json' }).$type<string[]>().notNull(),
    environment: text({ mode: 'json' }).$type<StoredEnvironment>().notNull(),
    /** The pane that the request came from. */
    origin: text({ mode: 'json' }).$type<StoredPane>(),
    /** The agent opens on the conversation and waits, instead of being sent the brief as a prompt. */
    waits: integer({ mode: 'boolean' }).notNull().default(false),
    /** `baton launch` shows the draft before it starts the agent. */
    review: integer({ mode: 'boolean' }).notNull().default(false),
    /** What the review asks, because the user left it out. */
    questions: text({ mode: 'json' }).$type<('agent' | 'goal' | 'writer')[]>(),
    countdown: integer({ mode: 'boolean' }).notNull().default(false),
    taken: text({ mode: 'json' }).$type<Taken>(),
    /** While a fork's id is unknown: those of the forks that the source had before. */
    earlierForks: text('earlier_forks', { mode: 'json' }).$type<string[]>(),
    /** The `baton launch` process that claimed it. */
    runnerPid: integer('runner_pid'),
    error: text(),
    warnings: text('tagged_warnings', { mode: 'json' }).$type<Warning[]>().notNull().default([]),
    createdAt: integer('created_at').notNull(),
    updatedAt: integer('updated_at').notNull(),
    startedAt: integer('started_at'),
    endedAt: integer('ended_at'),
    /** Its agent was killed or lost its terminal, and was not quit by the user. */
    cutShort: integer('cut_short', { mode: 'boolean' }).notNull().default(false),
    /** The user took it off the list. It stays, because it links two sessions and may hold a report. */
    unlisted: integer({ mode: 'boolean' }).notNull().default(false),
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
    kind: text({ enum: ['message', 'report', 'to-child', 'update'] }).notNull(),
    ending: text({ enum: ['completed', 'failed', 'interrupted'] }),
    text: text().notNull(),
    createdAt: integer('created_at').notNull(),
    deliveredAt: integer('delivered_at'),
    /** The launch that has passed it to an agent, until it is known whether the agent got it. */
    heldBy: text('held_by'),
  },
  (table) => [index('reports_handoff').on(table.handoffId)],
);

export const settings = sqliteTable('settings', {
  key: text().primaryKey(),
  value: text({ mode: 'json' }),
});

/** Work that must outlast the process that asked for it. A row is deleted when its work is done. */
export const jobs = sqliteTable(
  'jobs',
  {
    /** Never reused, so that a runner can tell its job from one that replaced it. */
    id: integer().primaryKey({ autoIncrement: true }),
    kind: text({ enum: ['write', 'title', 'report', 'settle'] }).notNull(),
    /** A handoff's id, a launch's id, or a session's `agent:id`. */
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

/** A number noted about a session, such as what a hook has already told it, so that it says each thing once. */
export const marks = sqliteTable(
  'marks',
  {
    agent: text().notNull(),
    sessionId: text('session_id').notNull(),
    name: text().notNull(),
    value: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.agent, table.sessionId, table.name] })],
);
