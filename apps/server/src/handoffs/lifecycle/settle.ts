import { forgetSession, type HandoffRow, type IndexedSession, type Taken } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, installOf } from '../../machine/agents.ts';
import { hasGoneOn } from '../../sessions/gone-on.ts';
import { keyOf, sessionRunBy } from '../../sessions/lineage.ts';
import { isRunning } from '../../sessions/running-sessions.ts';
import { removeUntouchedWorktree } from '../../system/worktrees.ts';
import { noticeKilled } from '../handoff-status.ts';
import { type JobWork, runJob } from '../jobs.ts';
import { asCaller } from '../launch/launch-environment.ts';
import type { Settlement } from './transition.ts';

/** The session that a launch's agent was given or made, with whatever it has saved since. */
async function freshSession(baton: Baton, handoff: HandoffRow): Promise<IndexedSession | undefined> {
  const { indexer } = baton;
  const written = handoff.taken?.session;
  if (!written && handoff.kind !== 'resume' && handoff.startedAt) await indexer.catchUp({ fullText: false });
  const key = written ? { agent: handoff.target.agent, id: written.id } : sessionRunBy(baton, handoff);
  if (!key) return undefined;
  const isIt = (session: IndexedSession): boolean => keyOf(session) === keyOf(key);
  const named = (await indexer.catchUpNamed(keyOf(key))).find(isIt);
  // The caller may have had other folders for the agent than this process reads.
  return named ?? (written && (await indexer.catchUpFile(written.file)).find(isIt));
}

/** An exit code does not tell: an agent can be quit at a question that it asks before it reads its prompt. */
export async function agentHasIt(baton: Baton, handoff: HandoffRow): Promise<boolean> {
  const session = await freshSession(baton, handoff);
  return session !== undefined && hasGoneOn(baton, session, handoff);
}

/** A newer agent may save its work in rows that Baton cannot read, so no message is not proof enough to erase. */
function mayBeInUse(baton: Baton, session: IndexedSession | undefined, { taken }: HandoffRow): boolean {
  if (!session || !taken?.session) return false;
  return session.problem !== null || isRunning(baton, session);
}

async function erase(baton: Baton, handoff: HandoffRow, session: IndexedSession): Promise<boolean> {
  const caller = asCaller(baton, handoff);
  const agent = agentNamed(caller, session.agent);
  const install = await installOf(caller, agent);
  if (!agent.erase || !install) return false;
  await agent.erase(session, install);
  forgetSession(baton.index, session);
  return true;
}

/** Removes what nobody has used, and returns what had to stay. A session that cannot be read may have been used. */
async function undo(
  baton: Baton,
  handoff: HandoffRow,
  taken: Taken,
  found: IndexedSession | undefined,
): Promise<Taken> {
  const repository = { cwd: handoff.target.cwd, env: baton.config.env };
  const isErased = taken.session && (!found || (await erase(baton, handoff, found)));
  const isRemoved = taken.worktree && (await removeUntouchedWorktree(repository, taken.worktree));
  return {
    id: taken.id,
    ...(!isErased && { session: taken.session }),
    ...(!isRemoved && { worktree: taken.worktree }),
  };
}

/** Decides, from what the agent saved, whether it got what a launch took for it. It can be run any number of times. */
export const settleJob: JobWork = async (baton, { subject: launchId, detail }) => {
  const { handoff, fate } = detail as Settlement;
  const { handoffs, reports } = baton.store;
  const session = await freshSession(baton, handoff);
  const wasUsed = session !== undefined && hasGoneOn(baton, session, handoff);
  const mustUndo = fate === 'give-back' && !wasUsed && !mayBeInUse(baton, session, handoff);
  const kept = mustUndo && handoff.taken ? await undo(baton, handoff, handoff.taken, session) : handoff.taken;

  return () => {
    reports.release(launchId, wasUsed ? Date.now() : null);
    // One that went back to being a draft has nothing more to do with this launch.
    if (!handoff.startedAt || handoffs.get(handoff.id)?.startedAt !== handoff.startedAt) return;
    const fork = handoff.kind === 'fork' && session && { childAgent: session.agent, childId: session.id };
    const erased = handoff.taken?.session && !kept?.session && { childAgent: null, childId: null };
    handoffs.update(handoff.id, { taken: kept, earlierForks: null, ...fork, ...erased });
  };
};

/** Settles every launch that has ended or was killed, unless a living process is doing so. */
export async function settleLaunches(baton: Baton): Promise<void> {
  if (baton.index.readOnly) return;
  noticeKilled(baton);
  for (const job of baton.store.jobs.all()) if (job.kind === 'settle') await runJob(baton, job, settleJob, {});
}
