import { join } from 'node:path';
import { type Agent, findProgram, type Host, type Install, inspectInstall, programOf } from '@baton/agents';
import { BatonError } from '@baton/session';
import type { Baton } from '../baton.ts';

export function agentNamed({ agents }: Pick<Baton, 'agents'>, name: string): Agent {
  const agent = agents.find((candidate) => candidate.name === name);
  if (agent) return agent;
  const names = agents.map((candidate) => candidate.name).join(', ');
  throw new BatonError('unknown_agent', `"${name}" is not an agent.`, `Choose from ${names}.`);
}

export const missingAgent = (agent: Agent): BatonError =>
  new BatonError(
    'agent_missing',
    `${agent.label} is not installed: there is no \`${programOf(agent)}\` on PATH.`,
    `Install it with \`${agent.installCommand}\`, or choose another agent.`,
  );

export const noTranscriptMessage = (agent: Agent): string => `${agent.label} can be started only with a brief`;

export function requireProgram(agent: Agent, host: Host): string {
  const path = findProgram(agent, host);
  if (path) return path;
  throw missingAgent(agent);
}

export function requireInstall({ config, host }: Pick<Baton, 'config' | 'host'>, agent: Agent): Promise<Install> {
  return inspectInstall(agent, requireProgram(agent, host), host, join(config.dataFolder, 'cache'));
}

export async function installOf(baton: Baton, agent: Agent): Promise<Install | undefined> {
  return findProgram(agent, baton.host) ? requireInstall(baton, agent) : undefined;
}
