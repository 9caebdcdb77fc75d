import type { SessionKey } from '@baton/session';
import type { Baton } from '../baton.ts';
import { keyOf, sessionRunBy } from './lineage.ts';
import { liveHandoffs } from './live-handoffs.ts';

type Run = SessionKey & { pid: number | null | undefined };

/** The sessions that are open in an agent: those that it leaves a trace of, and those that Baton started. */
function runs(baton: Baton): Run[] {
  const traced = baton.agents.flatMap((agent) =>
    (agent.openSessions?.() ?? []).map(({ id, pid }) => ({ agent: agent.name, id, pid })),
  );
  const launched = liveHandoffs(baton).flatMap((handoff) => {
    const session = sessionRunBy(baton, handoff);
    return session ? { agent: session.agent, id: session.id, pid: handoff.runnerPid } : [];
  });
  return [...traced, ...launched];
}

export const runningSessions = (baton: Baton): SessionKey[] => runs(baton).map(({ agent, id }) => ({ agent, id }));

export const processesRunning = (baton: Baton, session: SessionKey): number[] =>
  runs(baton).flatMap((run) => (keyOf(run) === keyOf(session) && run.pid) || []);

export const isRunning = (baton: Baton, session: SessionKey): boolean =>
  runningSessions(baton).some((running) => keyOf(running) === keyOf(session));
