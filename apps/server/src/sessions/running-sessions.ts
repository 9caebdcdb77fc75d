import type { Agent } from '@baton/agents';
import type { SessionKey } from '@baton/session';
import { type IndexedSession, listSessions } from '@baton/store';
import type { Baton } from '../baton.ts';
import { realPath } from '../system/paths.ts';
import { wasClearedSince } from './cleared.ts';
import { keyOf, parentOf, sessionRunBy } from './lineage.ts';
import { liveHandoffs } from './live-handoffs.ts';

type Run = SessionKey & { pid: number | null | undefined };

const MAX_CANDIDATES = 20;

/** Baton started it and saw it end, and nothing has been added since. */
const hasEnded = (baton: Baton, session: IndexedSession): boolean =>
  (parentOf(baton, session)?.handoff?.endedAt ?? 0) >= session.updatedAt;

/** Gives each of an agent's processes the session that was last written in its folder since it started. */
function sessionsOfFolders(baton: Baton, agent: Agent): Run[] {
  const found = new Map<string, Run>();
  // The youngest has the fewest to choose from.
  for (const { pid, cwd, startedAt } of agent.openFolders?.().toSorted((a, b) => b.startedAt - a.startedAt) ?? []) {
    const { sessions } = listSessions(
      baton.index,
      { agent: agent.name, cwd, since: startedAt },
      { limit: MAX_CANDIDATES },
    );
    const session = sessions.find(
      (each) => realPath(each.cwd ?? '') === cwd && !found.has(each.id) && !hasEnded(baton, each),
    );
    if (session) found.set(session.id, { agent: agent.name, id: session.id, pid });
  }
  return [...found.values()];
}

/** The sessions that are open in an agent: those that it leaves a trace of or is writing, and those that Baton started. */
function runs(baton: Baton): Run[] {
  const traced = baton.agents.flatMap((agent) =>
    (agent.openSessions?.() ?? []).map(({ id, pid }) => ({ agent: agent.name, id, pid })),
  );
  const written = baton.agents.flatMap((agent) => sessionsOfFolders(baton, agent));
  const launched = liveHandoffs(baton).flatMap((handoff) => {
    const session = sessionRunBy(baton, handoff);
    const isOpen = session && !wasClearedSince(baton, session, handoff.startedAt ?? 0);
    return isOpen ? { agent: session.agent, id: session.id, pid: handoff.runnerPid } : [];
  });
  return [...traced, ...launched, ...written];
}

export const runningSessions = (baton: Baton): SessionKey[] => runs(baton).map(({ agent, id }) => ({ agent, id }));

export const processesRunning = (baton: Baton, session: SessionKey): number[] =>
  runs(baton).flatMap((run) => (keyOf(run) === keyOf(session) && run.pid) || []);

export const isRunning = (baton: Baton, session: SessionKey): boolean =>
  runningSessions(baton).some((running) => keyOf(running) === keyOf(session));
