import { type Agent, findProgram } from '@baton/agents';
import { lastUses } from '@baton/store';
import type { Baton } from '../baton.ts';
import { targetsOf } from '../machine/agents.ts';

/** The order of every list of agents: the installed ones first, and then the most recently used. */
export function agentsByUse(baton: Baton): Agent[] {
  const { host, index } = baton;
  const usedAt = lastUses(index);
  return targetsOf(baton)
    .map((agent) => ({ agent, isInstalled: !!findProgram(agent, host), at: usedAt.get(agent.name) ?? 0 }))
    .sort((a, b) => Number(b.isInstalled) - Number(a.isInstalled) || b.at - a.at)
    .map(({ agent }) => agent);
}
