import { join } from 'node:path';
import {
  type Agent,
  findProgram,
  type Host,
  type Install,
  inspectInstall,
  programOf,
  TEXT_SOURCE,
} from '@baton/agents';
import { BatonError } from '@baton/session';
import type { Baton } from '../baton.ts';
import { asAgent, savedCommands } from './own-commands.ts';
import { textSource } from './text-source.ts';

/** What a handoff can go to. Settings can change while a process runs, so they are read each time. */
export const targetsOf = (baton: Pick<Baton, 'agents' | 'store'>): Agent[] => [
  ...baton.agents,
  ...savedCommands(baton).map(asAgent),
];

export function agentNamed(baton: Pick<Baton, 'agents' | 'store' | 'config'>, name: string): Agent {
  if (name === TEXT_SOURCE) return textSource(baton.config.dataFolder);
  const isIt = (candidate: Agent): boolean => candidate.name === name;
  const agent = baton.agents.find(isIt) ?? targetsOf(baton).find(isIt);
  if (agent) return agent;
  // A handoff outlives the command that it was made for.
  if (baton.store.handoffs.all().some(({ target }) => target.agent === name)) return asAgent({ name, argv: [] });
  const names = targetsOf(baton).map((candidate) => candidate.name);
  throw new BatonError('unknown_agent', `"${name}" is not an agent.`, `Choose from ${names.join(', ')}.`);
}

export function missingAgent(agent: Agent): BatonError {
  const { label, isOwnCommand, installCommand, installNote = '' } = agent;
  const program = programOf(agent);
  const problem = program ? `is not installed: there is no \`${program}\` on PATH` : 'is no longer in Settings';
  const remedy = isOwnCommand ? 'Put its command right in Settings' : `Install it with \`${installCommand}\``;
  return new BatonError(
    'agent_missing',
    `${label} ${problem}.`,
    `${remedy}, or choose another agent. ${installNote}`.trim(),
  );
}

export const noTranscriptMessage = (agent: Agent): string => `${agent.label} can be started only with a brief`;

export function requireProgram(agent: Agent, host: Host): string {
  const path = findProgram(agent, host);
  if (path) return path;
  throw missingAgent(agent);
}

export async function requireInstall({ config, host }: Pick<Baton, 'config' | 'host'>, agent: Agent): Promise<Install> {
  const path = requireProgram(agent, host);
  if (agent.isOwnCommand) return { path, version: undefined, help: '' };
  return inspectInstall(agent, path, host, join(config.dataFolder, 'cache'));
}

export async function installOf(baton: Baton, agent: Agent): Promise<Install | undefined> {
  return findProgram(agent, baton.host) ? requireInstall(baton, agent) : undefined;
}
