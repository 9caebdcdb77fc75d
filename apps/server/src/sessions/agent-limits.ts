import { type Agent, findProgram } from '@baton/agents';
import type { AgentLimit } from '@baton/contract';
import { describeLimit } from '@baton/contract/limit-wording';
import { standingOf } from '@baton/store';
import type { Baton } from '../baton.ts';
import { agentNamed, targetsOf } from '../machine/agents.ts';
import { readSettings } from '../machine/settings.ts';
import { agentsByUse } from './agents-by-use.ts';

/** How long an agent is passed over when its error names no time. An answer in any of its sessions ends that sooner. */
export const UNSTATED_LIMIT_MS = 3_600_000;

/** What an agent's indexed sessions say about its usage limit now. */
export function limitOf({ index }: Baton, agent: string): AgentLimit | undefined {
  const standing = standingOf(index, agent);
  if (standing?.kind === 'limited') {
    const { since, resetsAt } = standing;
    if ((resetsAt ?? since + UNSTATED_LIMIT_MS) <= Date.now()) return undefined;
    return { agent, reached: true, usedPercent: 100, resetsAt: resetsAt ? new Date(resetsAt).toISOString() : null };
  }
  if (!standing?.allowance || standing.allowance.resetsAt <= Date.now()) return undefined;
  const { usedPercent, resetsAt } = standing.allowance;
  return { agent, reached: false, usedPercent, resetsAt: new Date(resetsAt).toISOString() };
}

export const agentLimits = (baton: Baton): AgentLimit[] =>
  baton.agents.flatMap(({ name }) => limitOf(baton, name) ?? []);

export const limitSentence = (baton: Baton, limit: AgentLimit): string =>
  describeLimit(agentNamed(baton, limit.agent).label, limit);

/** The agents that could take over now: the default one, then in the order of Settings, then by use. */
export function availableAgents(baton: Baton): Agent[] {
  const { defaultAgent, agentOrder } = readSettings(baton.store);
  const targets = targetsOf(baton);
  const preferred = [defaultAgent, ...agentOrder].flatMap((name) => targets.filter((each) => each.name === name));
  const isAvailable = (agent: Agent): boolean =>
    !!findProgram(agent, baton.host) && !limitOf(baton, agent.name)?.reached;
  return [...new Set([...preferred, ...agentsByUse(baton)])].filter(isAvailable);
}

/** Where a session goes unless the user says: to the default agent, else to its own, else to the next available. */
export function suggestedAgent(baton: Baton, own: string, available = availableAgents(baton)): Agent | undefined {
  const wanted = readSettings(baton.store).defaultAgent ?? own;
  return available.find(({ name }) => name === wanted) ?? available[0];
}

export const nextAgent = (baton: Baton, own: string): Agent | undefined =>
  availableAgents(baton).find(({ name }) => name !== own);
