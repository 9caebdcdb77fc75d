import type { SessionKey } from '@baton/session';
import type { Baton } from '../baton.ts';
import { keyOf, sessionRunBy } from './lineage.ts';
import { liveHandoffs } from './live-handoffs.ts';

/** The sessions that are open in an agent: those that it leaves a trace of, and those that Baton started. */
export function runningSessions(baton: Baton): SessionKey[] {
  const traced = baton.agents.flatMap((agent) =>
    (agent.openSessions?.() ?? []).map(({ id }) => ({ agent: agent.name, id })),
  );
  const launched = liveHandoffs(baton).flatMap((handoff) => sessionRunBy(baton, handoff) ?? []);
  return [...traced, ...launched].map(({ agent, id }) => ({ agent, id }));
}

export const isRunning = (baton: Baton, session: SessionKey): boolean =>
  runningSessions(baton).some((running) => keyOf(running) === keyOf(session));
