import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Argv, Env } from '@baton/agents';
import envPaths from 'env-paths';
import manifest from '../../../package.json' with { type: 'json' };

/** A data folder with this folder in it holds made-up sessions, and never reads the user's. */
export const DEMO_HOME = 'demo-home';

export interface Config {
  version: string;
  env: Env;
  cwd: string;
  home: string;
  dataFolder: string;
  /** Where the built files are. */
  distFolder: string;
  /** The command that runs Baton's CLI from anywhere. */
  self: Argv;
  demo: boolean;
}

export function withDataFolder(config: Omit<Config, 'dataFolder' | 'demo'>, folder: string): Config {
  const dataFolder = resolve(config.cwd, folder);
  const demoHome = join(dataFolder, DEMO_HOME);
  if (!existsSync(demoHome)) return { ...config, dataFolder, demo: false };
  // A home folder is sometimes a repository, and the demo's projects are no part of it.
  const env = { ...config.env, GIT_CEILING_DIRECTORIES: dataFolder };
  return { ...config, dataFolder, demo: true, home: demoHome, env };
}

function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    // The folder that Baton was started in has been deleted.
    return homedir();
  }
}

export function readConfig(distFolder: string): Config {
  const { env } = process;
  const self: Argv = [process.execPath, resolve(distFolder, '../bin/baton.js')];
  return withDataFolder(
    { version: manifest.version, env, cwd: workingFolder(), home: homedir(), distFolder, self },
    env.BATON_HOME || envPaths('baton', { suffix: '' }).data,
  );
}
