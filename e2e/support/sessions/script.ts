/** A made-up conversation, which each builder in this folder renders in its agent's own format, as that agent would. */
export type Beat =
  | { user: string }
  | { assistant: string }
  | { run: string; output: string; exitCode?: number }
  | { read: string; content: string }
  | { edit: string; before: string; after: string; fails?: boolean }
  | { skill: string }
  /** An agent without a todo tool writes a Markdown checklist. */
  | { todos: { text: string; done: boolean }[] }
  | { compaction: string }
  /** Typed during a turn and never delivered. An agent that keeps no trace of those writes an unanswered prompt. */
  | { queued: string }
  | { stop: 'usage-limit' | 'interrupt' };

export interface Script {
  /** A UUID. An agent with ids of another shape derives one from it. */
  id: string;
  cwd: string;
  branch?: string;
  title?: string;
  /** Epoch milliseconds. Beats follow a second apart, and the same script always gives the same bytes. */
  startedAt: number;
  /** May be a generator of any length: builders write as they go. */
  beats: Iterable<Beat>;
}

export interface BuiltSession {
  id: string;
  file: string;
  append(beats: Iterable<Beat>): void;
}

export type Builder = (home: string, script: Script) => BuiltSession;
