/** How much of a plan's tightest window is used. */
export interface Allowance {
  usedPercent: number;
  resetsAt: number;
}

/** What an agent's own records say about a session. */
export interface SessionMeta {
  /** The folder that it started in or, if the agent moved it, such as to a worktree, where it is now. */
  cwd?: string;
  branch?: string;
  /** A title that the agent stored, never one derived from the messages. */
  title?: string;
  /** In the form that the agent's model flag takes. */
  model?: string;
  effort?: string;
  /** `id` is the id of a session of the same agent. */
  parent?: { kind: 'fork' | 'subagent'; id: string };
  /** The size of the latest request, by the agent's own usage figures. */
  contextTokens?: number;
  contextWindow?: number;
  allowance?: Allowance;
}

/** Why a conversation ends where it does, when its agent did not simply finish a reply. */
export type StopReason = 'usage-limit' | 'interrupted';

export type View = 'history' | 'live';

export interface SessionKey {
  agent: string;
  /** The agent's own id. */
  id: string;
}
