import { findProgram } from '@baton/agents';
import type { AgentInfo, AgentVersions, Machine } from '@baton/contract';
import { modelsUsed } from '@baton/store';
import { availableTerminals } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { installOf } from '../machine/agents.ts';
import { identifiedPane, terminalHost } from '../machine/panes.ts';
import { readSettings } from '../machine/settings.ts';
import { DASHBOARD } from '../machine/terminal-names.ts';
import { agentsByUse } from '../sessions/agents-by-use.ts';

function describeAgents(baton: Baton): AgentInfo[] {
  const { host, index, store } = baton;
  const { extraFolders } = readSettings(store);
  return agentsByUse(baton).map((agent) => ({
    name: agent.name,
    label: agent.label,
    color: agent.color,
    path: findProgram(agent, host) ?? null,
    installCommand: agent.installCommand,
    installNote: agent.installNote,
    isOwnCommand: agent.isOwnCommand === true,
    efforts: agent.efforts,
    takesTranscript: agent.write !== undefined,
    runsHeadless: agent.headless !== undefined,
    models: modelsUsed(index, agent.name),
    folders: agent.reader.roots(extraFolders),
  }));
}

export async function describeMachine(baton: Baton): Promise<Machine> {
  const { version, demo, home, dataFolder } = baton.config;
  const available = await availableTerminals(terminalHost(baton.config), identifiedPane(baton.config));
  const terminals = [
    { name: DASHBOARD, label: 'This page', placements: [] },
    // Only an agent's own request has a pane to replace.
    ...available.map((each) => ({ ...each, placements: each.placements.filter((place) => place !== 'replace') })),
  ];
  return { version, demo, home, dataFolder, agents: describeAgents(baton), terminals };
}

export async function agentVersions(baton: Baton): Promise<AgentVersions> {
  const versions = baton.agents.map(async (agent) => [agent.name, (await installOf(baton, agent))?.version ?? null]);
  return { versions: Object.fromEntries(await Promise.all(versions)) };
}
