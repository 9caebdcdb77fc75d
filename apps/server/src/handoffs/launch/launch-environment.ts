import { delimiter } from 'node:path';
import { createAgents, type Env } from '@baton/agents';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { writeLauncher } from '../../machine/launcher.ts';
import { workingFolder } from '../folders.ts';

/** Tells a child, and the tools that it runs, which handoff started it. */
export const HANDOFF_VARIABLE = 'BATON_HANDOFF';

const without = (env: Env, names: string[]): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));

/** An agent that inherits another's session markers takes itself for a nested run, and may save nothing. */
const outsideAgents = ({ agents }: Pick<Baton, 'agents'>, env: Env): Env =>
  without(env, [...agents.flatMap((agent) => agent.sessionVariables), HANDOFF_VARIABLE]);

/** A new pane does not inherit the caller's environment, so the part that finds the agents and their files is kept. */
export function recordEnvironment({ agents, host }: Baton): HandoffRow['environment'] {
  const names = agents.flatMap((agent) => agent.folderVariables);
  const folders = Object.fromEntries(names.flatMap((name) => (host.env[name] ? [[name, host.env[name]]] : [])));
  return { path: host.env.PATH ?? '', folders };
}

/** Baton as the caller of a handoff saw it: the same agent programs, using the same folders. */
export function asCaller(baton: Baton, { environment }: HandoffRow): Baton {
  const folderVariables = baton.agents.flatMap((agent) => agent.folderVariables);
  const own = outsideAgents(baton, without(baton.host.env, folderVariables));
  // The pane's own PATH follows, for an agent that was installed somewhere new after the draft was made.
  const PATH = [...new Set([environment.path, own.PATH ?? ''].flatMap((path) => path.split(delimiter)))]
    .filter(Boolean)
    .join(delimiter);
  const host = { ...baton.host, env: { ...own, ...environment.folders, PATH } };
  return { ...baton, host, agents: createAgents(host) };
}

export function childEnvironment(caller: Baton, handoff: HandoffRow): Env {
  const { env } = caller.host;
  return {
    ...env,
    PATH: [writeLauncher({ ...caller.config, env }), env.PATH].join(delimiter),
    PWD: workingFolder(handoff),
    BATON_HOME: caller.config.dataFolder,
    [HANDOFF_VARIABLE]: handoff.id,
  };
}
