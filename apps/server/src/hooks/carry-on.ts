import type { Agent } from '@baton/agents';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { showInDashboard } from '../dashboard/client.ts';
import { launchHandoff } from '../handoffs/launch/launch-handoff.ts';
import { draftAsAsked } from '../handoffs/request/handoff-request.ts';
import { callingPane } from '../machine/panes.ts';
import { DASHBOARD } from '../machine/terminal-names.ts';
import { availableAgents, UNSTATED_LIMIT_MS } from '../sessions/agent-limits.ts';
import { chainOf } from '../sessions/lineage.ts';
import { takeoverOf } from '../sessions/successors.ts';

/** When the limit ends that the session was last handed off at. */
const CARRIED_ON_UNTIL = 'carried-on-until';

/** An agent that met a limit before its first answer is not tried again, or two could pass the work to and fro. */
function successorFor(baton: Baton, session: IndexedSession): Agent | undefined {
  const refused = chainOf(baton, session).filter(
    ({ session: each }) => each.stop === 'usage-limit' && !each.contextTokens,
  );
  const out = [session.agent, ...refused.map((link) => link.session.agent)];
  return availableAgents(baton).find(({ name }) => !out.includes(name));
}

/** The agent that is to take over unasked. Only the first call for each limit gets one. */
export async function claimCarryOn(baton: Baton, session: IndexedSession): Promise<Agent | undefined> {
  const { store } = baton;
  const next = !(await takeoverOf(baton, session)) && successorFor(baton, session);
  return store.atomically(() => {
    if (!next || (store.marks.get(session, CARRIED_ON_UNTIL) ?? 0) > session.updatedAt) return undefined;
    store.marks.change(session, CARRIED_ON_UNTIL, session.limitResetsAt ?? session.updatedAt + UNSTATED_LIMIT_MS);
    return next;
  });
}

/** Opens the review beside the session, where its countdown starts the next agent. The session itself stays open. */
export async function carryOn(baton: Baton, session: IndexedSession, to: string): Promise<void> {
  const origin = await callingPane(baton);
  const fallback = { terminal: origin?.terminal ?? DASHBOARD };
  const request = { options: { to }, agentArgs: [], origin, fallback, byPerson: false, countdown: true };
  const { id, target, countdown } = await draftAsAsked(baton, session, request);
  baton.store.handoffs.update(id, { target: { ...target, unattended: true } });
  await (countdown ? showInDashboard(baton.config, id) : launchHandoff(baton, id));
}
