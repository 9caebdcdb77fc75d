import type { StopReason } from '@baton/session';
import { type FileLog, newFileLog } from './files.ts';
import type { Mark, Weighed } from './marks.ts';
import { newRunLog, type RunLog } from './runs.ts';
import { newTodoLog, type TodoLog } from './todos.ts';

/** Raise it whenever the same messages would give another scan, so that saved ones are dropped. */
export const SCAN_VERSION = 12;

export const MAX_TURNS = 400;
export const MAX_NOTES = 240;
export const MAX_LATEST = 100;

/** A message of the user's, and what came of it. */
export interface Turn extends Weighed {
  calls: number;
  /** It gives the user's reason for declining a call. */
  declines: boolean;
  /** It says that the turn before it did not do the job. */
  disputes: boolean;
  /** The agent's last words in it. */
  reply?: Mark;
  /** The agent came to the end of its reply. */
  isAnswered: boolean;
  hasChanges: boolean;
}

/** What a fold over a history remembers: which messages matter, and the state of the work. All of it is bounded. */
export interface Scan {
  position: number;
  /** The number of the session's own last message. */
  lastMessage: number;
  startedAt?: number;
  endedAt?: number;
  hasConversation: boolean;
  stop?: StopReason;
  turns: Turn[];
  /** The agent's remarks, plans, commits and subagents, and the failures that it worked round. */
  notes: (Weighed & { workaround?: Mark })[];
  latest: Mark[];
  summary?: Mark;
  /** The messages that hold a brief or a report. */
  briefs: Mark[];
  withImages: Mark[];
  runs: RunLog;
  files: FileLog;
  todos: TodoLog;
  skills: Map<string, { name: string; path?: string }>;
  /** By the agent's own id of the subagent's session. */
  subagents: Map<string, Mark>;
  undelivered: Map<string, Mark>;
  /** The position of the last call that was declined. */
  lastDeclined: number;
  /** The last command that failed, with the names of its steps and the next command that worked. */
  lastFailure?: { mark: Mark; names: string[]; next?: Mark };
  /** The turn in progress only asks Baton for something, and is no part of the work. */
  isAboutBaton: boolean;
  /** The messages up to this position are a transcript that Baton wrote. */
  carriedUpTo: number;
}

export const newScan = (): Scan => ({
  position: 0,
  lastMessage: 0,
  hasConversation: false,
  turns: [],
  notes: [],
  latest: [],
  briefs: [],
  withImages: [],
  runs: newRunLog(),
  files: newFileLog(),
  todos: newTodoLog(),
  skills: new Map(),
  subagents: new Map(),
  undelivered: new Map(),
  lastDeclined: 0,
  isAboutBaton: false,
  carriedUpTo: 0,
});

export const saveScan = (scan: Scan): string =>
  JSON.stringify(scan, (_, value) => (value instanceof Map ? { entries: [...value] } : value));

/** No list or map holds a map, so their entries are not visited. A reviver would visit all, at many times the cost. */
function withMaps(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if ('entries' in value && Array.isArray(value.entries)) return new Map(value.entries);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, withMaps(field)]));
}

export const loadScan = (saved: string): Scan => withMaps(JSON.parse(saved)) as Scan;
