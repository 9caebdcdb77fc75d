import type { Settings } from '@baton/contract';
import { DEFAULT_BUDGET_TOKENS } from '@baton/contract/limits';
import { BatonError } from '@baton/session';
import type { Store } from '@baton/store';
import type { Baton } from '../baton.ts';
import { expandPath, isFolder } from '../system/paths.ts';
import { agentNamed, targetsOf } from './agents.ts';
import { checkModelSettings } from './model-name.ts';
import { checkedCommands } from './own-commands.ts';
import { checkTerminalName, DASHBOARD } from './terminal-names.ts';

const DEFAULTS: Settings = {
  extraFolders: [],
  terminal: DASHBOARD,
  budget: DEFAULT_BUDGET_TOKENS,
  writer: 'rules',
  offersModel: true,
  model: null,
  modelBaseUrl: null,
  autoTitles: false,
  agentArgs: {},
  commands: [],
  defaultAgent: null,
  agentOrder: [],
  handOffAtLimit: false,
  hooksOff: [],
};

export function readSettings(store: Store): Settings {
  const stored = store.settings.all();
  return { ...DEFAULTS, ...('writer' in stored && { offersModel: false }), ...stored };
}

/** A command that was removed must not stay the default. */
function withoutGoneTargets(baton: Baton): Partial<Settings> {
  const { defaultAgent, agentOrder, agentArgs } = readSettings(baton.store);
  const isThere = (name: string | null): boolean => targetsOf(baton).some((target) => target.name === name);
  return {
    defaultAgent: isThere(defaultAgent) ? defaultAgent : null,
    agentOrder: agentOrder.filter(isThere),
    agentArgs: Object.fromEntries(Object.entries(agentArgs).filter(([name]) => isThere(name))),
  };
}

/** File managers and shells copy a path with quotes around it. */
const unquoted = (path: string): string => path.replace(/^\s*(["'])(.+)\1\s*$/, '$2');

export function changeSettings(baton: Baton, change: Partial<Settings>): Settings {
  const { home } = baton.config;
  const known = readSettings(baton.store).extraFolders;
  const extraFolders = change.extraFolders && [
    ...new Set(change.extraFolders.map((path) => expandPath(unquoted(path), home, home))),
  ];
  // A folder that is already listed may be a drive that is not mounted just now.
  const missing = extraFolders?.find((folder) => !known.includes(folder) && !isFolder(folder));
  if (missing) throw new BatonError('bad_folder', `${missing} is not a folder.`, 'Check the path.');
  if (change.terminal !== undefined) checkTerminalName(change.terminal);
  checkModelSettings(baton, change);
  const { agentArgs = {}, agentOrder = [], defaultAgent } = change;
  const commands = change.commands && checkedCommands(baton, change.commands);

  baton.store.atomically(() => {
    baton.store.settings.put({ ...(change.writer && { offersModel: false }), ...change, extraFolders, commands });
    for (const name of [...Object.keys(agentArgs), ...agentOrder].concat(defaultAgent ?? [])) agentNamed(baton, name);
    if (commands) baton.store.settings.put(withoutGoneTargets(baton));
  });
  return readSettings(baton.store);
}
