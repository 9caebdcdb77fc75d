import { type Agent, findProgram } from '@baton/agents';
import { lastUses } from '@baton/store';
import type { Baton } from '../baton.ts';

/** The order of every list of agents: the installed ones first, and then the most recently used. */
export function agentsByUse({ agents, host, index }: Baton): Agent[] {
  const usedAt = lastUses(index);
  return agents
    .map((agent) => ({ agent, isInstalled: !!findProgram(agent, host), at: usedAt.get(agent.name) ?? 0 }))
    .sort((a, b) => Number(b.isInstalled) - Number(a.isInstalled) || b.at - a.at)
    .map(({ agent }) => agent);
}
