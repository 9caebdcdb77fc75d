import type { AgentInfo, AgentLimit, IndexStatus, ModelStatus, TerminalInfo } from '@baton/contract';
import { plural } from '@baton/session';
import { countSessions, indexStatus } from '@baton/store';
import type { Baton } from '../baton.ts';
import { runningDashboard } from '../dashboard/address.ts';
import { readSettings } from '../machine/settings.ts';
import { modelStatus } from '../models/model-status.ts';
import { limitOf } from '../sessions/agent-limits.ts';
import { storageWarnings } from '../sessions/storage-warnings.ts';
import { isFolder } from '../system/paths.ts';
import { agentVersions, describeMachine } from './machine.ts';
import { mendSetup, outdatedSetups } from './mend.ts';

export interface Diagnosis {
  version: string;
  node: string;
  dataFolder: string;
  dashboard: string | null;
  agents: (AgentInfo & { version: string | null; sessions: number; limit: AgentLimit | null })[];
  terminals: TerminalInfo[];
  model: ModelStatus;
  skipped: IndexStatus['skipped'];
  /** Files where Baton's entries named a program that had gone, and now name this Baton. */
  mended: string[];
  /** Each with its remedy. */
  problems: string[];
}

function problemsWith(baton: Baton, { agents, model, skipped }: Omit<Diagnosis, 'problems'>): string[] {
  const missingFolders = readSettings(baton.store).extraFolders.filter((folder) => !isFolder(folder));
  return [
    ...storageWarnings(baton),
    ...(agents.some((agent) => agent.path)
      ? []
      : ['No agent is on PATH. Baton can read sessions, but needs an agent to launch.']),
    ...agents
      .filter((agent) => agent.path && !agent.version && !agent.isOwnCommand)
      .map((agent) => `${agent.path} does not answer --version. Reinstall it with \`${agent.installCommand}\`.`),
    ...agents
      .filter((agent) => agent.isOwnCommand && !agent.path)
      .map(({ name }) => `The program of your command ${name} is missing. Put that right in Settings.`),
    ...outdatedSetups(baton).map(({ label }) => `The setup in ${label} is out of date. Run \`baton setup\` again.`),
    ...(model.problem ? [model.problem] : []),
    ...missingFolders.map((folder) => `The extra folder ${folder} is missing. Mount it, or remove it in Settings.`),
    ...(skipped.length > 0
      ? [`Something was skipped in ${plural(skipped.length, 'file')}. \`baton index --status\` says what.`]
      : []),
  ];
}

export async function diagnose(baton: Baton): Promise<Diagnosis> {
  await baton.indexer.catchUp({ fullText: false });
  const [machine, { versions }, dashboard] = await Promise.all([
    describeMachine(baton),
    agentVersions(baton),
    runningDashboard(baton.config),
  ]);
  const mending = mendSetup(baton);
  const found = {
    version: machine.version,
    node: process.versions.node,
    dataFolder: machine.dataFolder,
    dashboard: dashboard?.url ?? null,
    agents: machine.agents.map((agent) => ({
      ...agent,
      version: versions[agent.name] ?? null,
      sessions: countSessions(baton.index, { agent: agent.name }),
      limit: limitOf(baton, agent.name) ?? null,
    })),
    terminals: machine.terminals,
    model: modelStatus(baton),
    skipped: indexStatus(baton.index).skipped,
    mended: mending.changes.map(({ file }) => file),
  };
  const unmended = mending.skipped.map(({ file, reason }) => `${file} could not be brought up to date: ${reason}.`);
  return { ...found, problems: [...problemsWith(baton, found), ...unmended] };
}
