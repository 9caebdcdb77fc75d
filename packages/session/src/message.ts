import type { Json } from './json.ts';

/** Where the rest of a message lies in its source. Only the reader that made it can follow it. */
export type Pointer = Json;

/** `unrecorded` is for an agent that stores its calls and never how they ended. */
export type Outcome = 'ok' | 'failed' | 'declined' | 'interrupted' | 'unrecorded';

export interface FileChange {
  path: string;
  change: 'added' | 'modified' | 'deleted';
  addedLines: number;
  removedLines: number;
}

export interface Todo {
  id?: string;
  /** Empty when an update changes only the status. */
  text: string;
  status: 'pending' | 'active' | 'done' | 'cancelled';
}

/** What a tool call did, whatever its agent calls the tool. Paths are as the agent gave them. */
export type ToolAction =
  | { type: 'read'; paths: string[] }
  | { type: 'edit'; changes: FileChange[]; diff: string }
  | { type: 'run'; command: string; byUser?: true }
  | { type: 'skill'; name: string; path?: string }
  /** The whole list or, with `partial`, additions and updates matched by id. */
  | { type: 'todos'; todos: Todo[]; partial?: true }
  | { type: 'subagent'; description: string; sessionId?: string }
  /** A plan put to the user, who approved it if the outcome is `ok`. */
  | { type: 'plan'; plan: string }
  | { type: 'other' };

interface Common {
  /** Epoch milliseconds. */
  at: number;
  text: string;
  pointer?: Pointer;
  /**
   * It is about Baton and not about the work: the user's `/handoff` or `/complete`, a call that carries one out, or
   * text that Baton itself injected into the session.
   */
  baton?: 'command' | 'injected';
}

export interface UserBody extends Common {
  kind: 'user';
  /** How many images came with it. They stay behind the pointer. */
  images?: number;
  /** The question or declined call that this answers, when the agent stored it as a tool result. */
  replyTo?: string;
}

export interface AssistantBody extends Common {
  kind: 'assistant';
  /** The reply was interrupted or ended in an error. */
  aborted?: true;
}

export interface ToolResult {
  outcome: Outcome;
  /** An excerpt (see `excerptOutput`). Empty for a file that was read without error. */
  output: string;
  /** Lines in the whole output, when `output` holds less. */
  totalLines?: number;
  exitCode?: number;
  pointer?: Pointer;
}

/** One call. Its `text` is the call in brief: the command, the path or the arguments. */
export interface ToolBody extends Common {
  kind: 'tool';
  name: string;
  action: ToolAction;
  /** Missing while the call has no result. */
  result?: ToolResult;
  /** The call belongs to a reply that was aborted. */
  aborted?: true;
}

export interface SummaryBody extends Common {
  kind: 'summary';
  of: 'compaction' | 'branch';
  /** The vendor stored it encrypted, so `text` does not hold it. */
  encrypted?: true;
}

export type NoticeReason =
  | 'interrupt'
  | 'api-error'
  | 'usage-limit'
  | 'undelivered'
  /** From a subagent, a teammate or another session. */
  | 'subagent-report'
  /** In a subagent's session, what its parent asked of it. */
  | 'task'
  | 'info';

export interface NoticeBody extends Common {
  kind: 'notice';
  reason: NoticeReason;
  /** When a usage limit ends, where the error says. */
  resetsAt?: number;
}

export type MessageBody = UserBody | AssistantBody | ToolBody | SummaryBody | NoticeBody;

/** `n` counts from 1 in the order first seen. It is never reused, so rewinds leave gaps. */
export type Message = MessageBody & { n: number };

export type MessageOf<Kind extends MessageBody['kind']> = Extract<Message, { kind: Kind }>;

/** One side of a conversation as plain text, which is all that Baton writes into a native session. */
export interface Turn {
  role: 'user' | 'assistant';
  text: string;
}
