import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { launchHandoff } from '../../apps/server/src/handoffs/launch/launch-handoff.ts';
import { prepareResume } from '../../apps/server/src/handoffs/launch/resume-session.ts';
import { settleLaunches } from '../../apps/server/src/handoffs/lifecycle/settle.ts';
import { removeHandoff } from '../../apps/server/src/handoffs/remove-handoff.ts';
import { takeReports } from '../../apps/server/src/handoffs/reports/deliver-reports.ts';
import { launchingWorld } from './support.ts';

const ROUTES = {
  'in its own agent': { from: 'pi' },
  'in another agent and a worktree': { from: 'claude', worktree: true },
};
const CONDUCTS = ['works', 'works and crashes', 'refuses a flag', 'is quit at once'];
const DEAD_PID = spawnSync('true').pid;

/**
 * A Baton whose `step`th transaction goes wrong. Whatever a launch does outside the database lies between two of
 * those. After a kill no later one is made either, so nothing is tidied up.
 */
function breakingAt(baton, step, fault) {
  let [count, depth] = [0, 0];
  const counted =
    (work) =>
    (...args) => {
      if (depth === 0 && (++count === step || (fault === 'kill' && count > step))) {
        throw Object.assign(new Error('The disk failed'), { code: 'SQLITE_IOERR' });
      }
      depth++;
      try {
        return work(...args);
      } finally {
        depth--;
      }
    };
  const { atomically, handoffs, jobs } = baton.store;
  const store = {
    ...baton.store,
    atomically: counted(atomically),
    handoffs: { ...handoffs, update: counted(handoffs.update) },
    jobs: { ...jobs, update: counted(jobs.update) },
  };
  return { broken: { ...baton, store }, wasReached: () => count >= step };
}

/** What the database would show once the launching process is gone. */
function endProcess({ store }) {
  for (const { id, runnerPid, taken } of store.handoffs.withProcess()) {
    const maker = taken?.maker && { ...taken.maker, pid: DEAD_PID };
    store.handoffs.update(id, { runnerPid: runnerPid && DEAD_PID, taken: taken && { ...taken, maker } });
  }
  for (const { id } of store.jobs.all()) store.jobs.update(id, { runnerPid: DEAD_PID });
}

/** Returns whether the launch got as far as that step. */
async function checkLaunch(user, { from, worktree }, conduct, fault, step) {
  const { baton, onDisk } = user;
  const { handoffs, jobs } = baton.store;
  user.setConduct(conduct);
  const parent = await user.addParent(from);
  const before = onDisk();
  const { id } = await prepareResume(baton, parent, { to: 'pi', terminal: 'here', worktree });

  const { broken, wasReached } = breakingAt(baton, step, fault);
  await launchHandoff(broken, id)
    .then(() => user.run(id, broken))
    .catch((error) => expect(error.message).toContain('The disk failed'));
  endProcess(baton);
  await settleLaunches(baton);

  const where = `${fault} at step ${step}, where the agent ${conduct}`;
  const stillWaiting = takeReports(baton.store, parent.id)?.ids.length ?? 0;
  expect(user.timesReceived() + stillWaiting, where).toBe(1);
  // One that is ready can still be run, so it keeps its things until it is discarded.
  if (handoffs.get(id).status === 'ready') await removeHandoff(baton, id);
  const { status, warnings = [] } = handoffs.get(id) ?? {};
  const isTheAgents = status === 'interrupted' || user.timesReceived() > 0;
  const kept = isTheAgents && worktree ? 1 : 0;
  const { sessions, worktrees, branches } = before;
  expect({ ...onDisk(), jobs: jobs.all(), processes: handoffs.withProcess() }, where).toEqual({
    sessions: sessions + (warnings.some(({ kind }) => kind === 'brief-alone') ? 0 : kept),
    worktrees: worktrees + kept,
    branches: branches + kept,
    runFiles: 0,
    jobs: [],
    processes: [],
  });
  return wasReached();
}

describe.each(Object.entries(ROUTES))('a resume %s delivers a report once and leaves nothing behind', (_, route) => {
  it.each(['failure', 'kill'])('after a %s at each step', { tags: 'slow' }, async (fault) => {
    const user = await launchingWorld();
    let step = 1;
    while (await checkLaunch(user, route, 'works', fault, step)) step++;
    expect(step).toBeGreaterThan(5);
  });

  it('whatever the agent does, with a fault anywhere', async () => {
    const user = await launchingWorld();
    const faults = [
      fc.constantFrom(...CONDUCTS),
      fc.constantFrom('failure', 'kill'),
      fc.noBias(fc.integer({ min: 1, max: 16 })),
    ];
    const check = async (...fault) => void (await checkLaunch(user, route, ...fault));
    const unhindered = CONDUCTS.map((conduct) => [conduct, 'failure', Number.POSITIVE_INFINITY]);
    await fc.assert(fc.asyncProperty(...faults, check), {
      seed: 1,
      numRuns: 14,
      examples: unhindered,
      endOnFailure: true,
    });
  });
});
