import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, DEMO_HOME, withDataFolder } from '../config.ts';

export const demoConfig = (config: Config): Config =>
  config.demo ? config : withDataFolder(config, join(config.dataFolder, 'demo'));

/** The demo starts afresh each time, so that its sessions are always minutes and days old. */
export function resetDemo(config: Config): Config {
  const { dataFolder } = demoConfig(config);
  rmSync(dataFolder, { recursive: true, force: true });
  mkdirSync(join(dataFolder, DEMO_HOME), { recursive: true, mode: 0o700 });
  return withDataFolder(config, dataFolder);
}
