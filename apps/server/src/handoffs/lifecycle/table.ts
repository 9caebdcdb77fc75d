import type { HandoffStatus } from '@baton/contract';

export type LifecycleEvent =
  /** The user changed the draft. */
  | 'edit'
  /** A writer changed it, which leaves a pane that waits for it waiting. */
  | 'rewrite'
  /** All is in place for a terminal to run it. */
  | 'prepare'
  /** Its launch failed or was cancelled before any agent was started. */
  | 'abandon'
  /** A process claimed it, to run its agent. */
  | 'start'
  /** The agent's program could not be started. */
  | 'misfire'
  /** The agent's session has gone on since the start. */
  | 'receive'
  /** The agent ended with no error: it was quit, stopped or killed. */
  | 'end'
  | 'fail'
  /** The user or the child said that the work is done. */
  | 'complete'
  | 'remove';

/** What becomes of the reports, the written session and the worktree that a launch took. */
export type Fate =
  /** The launch still has them. */
  | 'hold'
  /** They are the agent's, and the reports count as delivered. */
  | 'commit'
  /** The session and the worktree stay. The reports wait again, unless the session shows that the agent got them. */
  | 'leave'
  /** The reports wait again, and the session and the worktree are removed, unless they show that they were used. */
  | 'give-back';

/** A handoff that was launched is only ever unlisted, because it links two sessions. */
export type Destination = HandoffStatus | 'deleted' | 'unlisted';

type Row = Partial<Record<LifecycleEvent, [Destination, Fate]>>;

/** A draft can be completed too, once it has been pasted into a session. */
const unlaunched = (status: HandoffStatus): Row => ({
  edit: ['draft', 'give-back'],
  rewrite: [status, 'give-back'],
  prepare: ['ready', 'hold'],
  abandon: ['draft', 'give-back'],
  start: ['running', 'hold'],
  complete: ['completed', 'commit'],
  remove: ['deleted', 'give-back'],
});

const ENDED: Row = { complete: ['completed', 'hold'], remove: ['unlisted', 'hold'] };

/** For each status, the events that can happen in it. */
export const LIFECYCLE: Record<HandoffStatus, Row> = {
  draft: unlaunched('draft'),
  ready: unlaunched('ready'),
  running: {
    misfire: ['draft', 'give-back'],
    receive: ['running', 'commit'],
    end: ['interrupted', 'leave'],
    fail: ['failed', 'give-back'],
    complete: ['completed', 'hold'],
  },
  // Its agent may still be open.
  completed: {
    ...ENDED,
    receive: ['completed', 'commit'],
    end: ['completed', 'leave'],
    fail: ['completed', 'leave'],
  },
  interrupted: ENDED,
  failed: ENDED,
};

export type Ending = 'completed' | 'failed' | 'interrupted';

export const isEnding = (status: Destination): status is Ending =>
  status === 'completed' || status === 'failed' || status === 'interrupted';
