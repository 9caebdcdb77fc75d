import type { MessageOf, StopReason } from '@baton/session';
import type { ReceivedBrief } from './chain/parse-brief.ts';
import { Latest } from './latest.ts';
import type { UserTurn } from './user/turns.ts';
import { createFileLog, type FileLog } from './work/files.ts';
import { createRunLog, type RunLog } from './work/runs.ts';
import { createTodoLog, type TodoLog } from './work/todos.ts';

type Call = MessageOf<'tool'>;

/** What one pass over the messages remembers. Every part of it is bounded. */
export interface SessionLog {
  turns: UserTurn[];
  briefs: ReceivedBrief[];
  files: FileLog;
  runs: RunLog;
  todos: TodoLog;
  skills: Latest<{ name: string; path?: string; n: number }>;
  subagents: Latest<Call>;
  looseEnds: Latest<Call>;
  undelivered: Latest<MessageOf<'notice'>>;
  findings: Latest<{ n: number; paragraph: string }>;
  reports: MessageOf<'notice'>[];
  closingReplies: MessageOf<'assistant'>[];
  /** What was printed last, by which a paste of it is known. */
  recentTexts: string[];
  imageMessages: number[];
  lastReply?: MessageOf<'assistant'>;
  summary?: MessageOf<'summary'>;
  approvedPlan?: Call;
  pendingPlan?: Call;
  stop?: StopReason;
  lastRequest: number;
  previousRequest: number;
  lastCall: number;
  lastDeclined: number;
  /** The turn in progress only asks Baton for the handoff, and is no part of the work. */
  isHandingOff: boolean;
  /** The messages so far are a transcript that Baton wrote. */
  isCarried: boolean;
}

export const createSessionLog = (): SessionLog => ({
  turns: [],
  briefs: [],
  files: createFileLog(),
  runs: createRunLog(),
  todos: createTodoLog(),
  skills: new Latest(30),
  subagents: new Latest(30),
  looseEnds: new Latest(4),
  undelivered: new Latest(12),
  findings: new Latest(8),
  reports: [],
  closingReplies: [],
  recentTexts: [],
  imageMessages: [],
  // Named, so that a new log can be assigned over an old one.
  lastReply: undefined,
  summary: undefined,
  approvedPlan: undefined,
  pendingPlan: undefined,
  stop: undefined,
  lastRequest: 0,
  previousRequest: 0,
  lastCall: 0,
  lastDeclined: 0,
  isHandingOff: false,
  isCarried: false,
});

/** The agent has not come to the end of its reply to the latest message. */
export const isCutShort = ({ stop, lastReply, lastRequest, lastCall }: SessionLog): boolean =>
  stop !== undefined || (lastReply?.n ?? 0) < Math.max(lastRequest, lastCall);
