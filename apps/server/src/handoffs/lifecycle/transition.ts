import { rmSync } from 'node:fs';
import type { HandoffChange, HandoffRow, JobKey } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { isAlive } from '../../system/processes.ts';
import { removeHandoffFiles, runFolder } from '../folders.ts';
import { enqueue } from '../jobs.ts';
import { type Fate, isEnding, LIFECYCLE, type LifecycleEvent } from './table.ts';

/** What a `settle` job needs. It holds the handoff as it was, since that may be launched again or deleted meanwhile. */
export interface Settlement {
  handoff: HandoffRow;
  fate: Extract<Fate, 'leave' | 'give-back'>;
}

/** What an attempt had to say, and the session that it named, go with it. */
const UNSTARTED: HandoffChange = { childAgent: null, childId: null, earlierForks: null, startedAt: null, warnings: [] };

export const reportJob = (handoffId: string): JobKey => ({ kind: 'report', subject: handoffId });

/** Reading sessions and removing things is slow, so it is a job, which is done even if this process is killed. */
function settle(baton: Baton, settlement: Settlement): void {
  const { taken, earlierForks } = settlement.handoff;
  if (!taken) return;
  const mustUndo = settlement.fate === 'give-back' && (taken.session || taken.worktree);
  if (mustUndo || earlierForks || baton.store.reports.heldBy(taken.id).length > 0) {
    enqueue(baton, { kind: 'settle', subject: taken.id }, settlement);
  }
}

export const giveBack = (baton: Baton, handoff: HandoffRow): void => settle(baton, { handoff, fate: 'give-back' });

/** Returns the change to the handoff. */
function applyFate(baton: Baton, handoff: HandoffRow, fate: Fate): HandoffChange {
  const { taken } = handoff;
  if (!taken || fate === 'hold') return {};
  if (fate === 'commit') {
    baton.store.reports.release(taken.id, Date.now());
    return {};
  }
  // Things that are still being made are given back by their maker, when it finds that they are no longer wanted.
  if (!taken.maker || !isAlive(taken.maker.pid, taken.maker.since)) settle(baton, { handoff, fate });
  return fate === 'give-back' ? { taken: null } : {};
}

/**
 * The only way in which a handoff's status changes. The status, `change` and the fate of what its launch took are one
 * transaction. Returns the handoff as it then is, or undefined if the event cannot happen to it.
 */
export function transition(
  baton: Baton,
  id: string,
  event: LifecycleEvent,
  change: HandoffChange = {},
): HandoffRow | undefined {
  const { handoffs } = baton.store;
  return baton.store.atomically(() => {
    const handoff = handoffs.get(id);
    const step = handoff && LIFECYCLE[handoff.status][event];
    if (!step) return undefined;
    const [to, fate] = step;
    const settled = applyFate(baton, handoff, fate);
    if (to === 'unlisted') return handoffs.update(id, { unlisted: true });
    if (to === 'deleted') {
      handoffs.remove(id);
      removeHandoffFiles(baton, id);
      return handoff;
    }

    const runEnds = event === 'misfire' || event === 'end' || event === 'fail';
    if (runEnds) rmSync(runFolder(baton, id), { recursive: true, force: true });
    const workEnds = isEnding(to) && to !== handoff.status;
    const moved = handoffs.move(id, {
      ...change,
      ...settled,
      ...(runEnds && { runnerPid: null }),
      ...(workEnds && { endedAt: Date.now() }),
      ...(to === 'completed' && { error: null }),
      ...(fate === 'give-back' && !isEnding(to) && handoff.taken && UNSTARTED),
      status: to,
    });
    if (workEnds && moved?.target.reportBack) enqueue(baton, reportJob(id), {});
    return moved;
  });
}
