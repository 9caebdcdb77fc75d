import type { HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { isAlive } from '../system/processes.ts';

export const hasRunner = ({ runnerPid, startedAt }: HandoffRow): boolean =>
  runnerPid !== null && isAlive(runnerPid, startedAt ?? 0);

/** Those whose agent is open. One that has completed may still be. */
export const liveHandoffs = ({ store }: Baton): HandoffRow[] =>
  store.handoffs.withStatus('running', 'completed').filter(hasRunner);
