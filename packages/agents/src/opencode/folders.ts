import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Host } from '../agent.ts';

const xdgFolder = (host: Host, variable: string, fallback: string): string =>
  join(host.env[variable] || join(host.home, fallback), 'opencode');

const dataFolder = (host: Host): string => xdgFolder(host, 'XDG_DATA_HOME', '.local/share');
export const configFolder = (host: Host): string => xdgFolder(host, 'XDG_CONFIG_HOME', '.config');
export const stateFolder = (host: Host): string => xdgFolder(host, 'XDG_STATE_HOME', '.local/state');
export const cacheFolder = (host: Host): string => xdgFolder(host, 'XDG_CACHE_HOME', '.cache');

/** The database that a released OpenCode uses in this environment. */
export function databaseFile(host: Host): string {
  const name = host.env.OPENCODE_DB;
  if (!name || name === ':memory:') return join(dataFolder(host), 'opencode.db');
  return isAbsolute(name) ? name : join(dataFolder(host), name);
}

/** An extra folder may be a home folder, or a data folder itself. */
function rootIn(folder: string): string {
  const isDataFolder = basename(folder) === 'opencode' || existsSync(join(folder, 'opencode.db'));
  return isDataFolder ? folder : join(folder, '.local/share/opencode');
}

export const sessionRoots = (host: Host, extraFolders: string[]): string[] => [
  ...new Set([dataFolder(host), dirname(databaseFile(host)), ...extraFolders.map(rootIn)]),
];
