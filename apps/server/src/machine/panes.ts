import { join } from 'node:path';
import { listProcesses } from '@baton/agents';
import type { Target } from '@baton/contract';
import { asFields, asString, BatonError, parseJson, usageError } from '@baton/session';
import {
  announceInPane,
  capturePane,
  choosePlacement,
  currentPane,
  DOCK_TAB_VARIABLE,
  type Host,
  type Pane,
  TERMINAL_NAMES,
} from '@baton/terminals';
import type { Baton } from '../baton.ts';
import type { Config } from '../config.ts';
import { readIfPresent, writePrivate } from '../system/files.ts';
import { ancestorsOf, isSharedServer } from '../system/process-tree.ts';
import { DASHBOARD } from './terminal-names.ts';

export const terminalHost = ({ env }: Config): Host => ({ env, platform: process.platform });

const identityFile = (config: Config): string => join(config.dataFolder, 'pane.json');

function dockTab({ env }: Pick<Config, 'env'>): Pane | undefined {
  const id = env[DOCK_TAB_VARIABLE];
  return id ? { terminal: DASHBOARD, id } : undefined;
}

/** The pane of a process with this environment. The dock hides other terminals' variables, so any that are set are nearer. */
export const paneIn = (env: Config['env']): Pane | undefined =>
  currentPane({ env, platform: process.platform }) ?? dockTab({ env });

export const ownPane = (config: Config): Pane | undefined => paneIn(config.env);

/** The pane that a request comes from. A hotkey names it by `id`, since its command runs in a popup. */
export async function callingPane({ agents, config }: Baton, id?: string): Promise<Pane | undefined> {
  const pane = (await capturePane(terminalHost(config))) ?? dockTab(config);
  if (id === undefined) {
    // An agent's shared server has the variables of the pane that started it, which may be another session's.
    const isStale = pane?.id && ancestorsOf(process.pid, listProcesses()).some((each) => isSharedServer(agents, each));
    return isStale ? { ...pane, id: undefined } : pane;
  }
  if (pane) return { ...pane, id };
  throw usageError('--pane names a pane of the terminal that Baton runs in, and it is in none.');
}

/** Shows a line in the terminal that this process runs in. */
export async function announce(baton: Baton, text: string): Promise<void> {
  const pane = await callingPane(baton);
  if (pane && pane.terminal !== DASHBOARD) await announceInPane(text, pane, terminalHost(baton.config));
}

/** The pane that `baton identify` was last run in. */
export function identifiedPane(config: Config): Pane | undefined {
  const stored = asFields(parseJson(readIfPresent(identityFile(config)) ?? ''));
  const terminal = TERMINAL_NAMES.find((name) => name === stored.terminal);
  return terminal ? { terminal, id: asString(stored.id), server: asString(stored.server) } : undefined;
}

/** The pane to open beside in this terminal. */
export const paneFor = (config: Config, terminal: string, origin: Pane | null | undefined): Pane | undefined =>
  origin?.terminal === terminal ? origin : identifiedPane(config);

/** Refuses a placement that the terminal cannot do, before a draft is made for it. */
export function checkPlacement(
  config: Config,
  { terminal = '', placement }: Partial<Target>,
  origin: Pane | undefined,
): void {
  if (!placement || !TERMINAL_NAMES.includes(terminal)) return;
  choosePlacement(terminal, placement, terminalHost(config), paneFor(config, terminal, origin));
}

/** Remembers the calling pane as the one to split for requests that come from no pane, such as the dashboard's. */
export async function identifyPane(config: Config): Promise<Pane> {
  const pane = await capturePane(terminalHost(config));
  if (!pane) {
    throw new BatonError(
      'no_terminal',
      'Baton cannot tell which terminal this is.',
      `Run this inside one of: ${TERMINAL_NAMES.join(', ')}.`,
    );
  }
  writePrivate(identityFile(config), JSON.stringify(pane));
  return pane;
}
