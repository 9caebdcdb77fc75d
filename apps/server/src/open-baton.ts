import { join } from 'node:path';
import { createAgents } from '@baton/agents';
import { filesTouchedBy } from '@baton/brief/files';
import { secretsIn } from '@baton/brief/secrets';
import type { IndexProgress } from '@baton/contract';
import { createIndexer, type OpenOptions, openIndex, openStore } from '@baton/store';
import type { Baton } from './baton.ts';
import type { Config } from './config.ts';
import { remoteDock } from './dashboard/remote-dock.ts';
import { startFullTextHelper } from './full-text-helper.ts';
import { hostOf } from './host.ts';
import { readSettings } from './machine/settings.ts';
import { textSource } from './machine/text-source.ts';
import './system/tune-engine.ts';

export async function openBaton(
  config: Config,
  onProgress?: (progress: IndexProgress) => void,
  opening?: OpenOptions,
): Promise<Baton> {
  const host = hostOf(config);
  const installed = createAgents(host);
  const agents = config.demo ? (await import('./demo/agents.ts')).withDemoSessions(installed, config) : installed;
  const migrations = join(config.distFolder, 'migrations');
  const store = openStore(config.dataFolder, migrations, opening);
  const index = openIndex(config.dataFolder, migrations, opening);
  const indexer = createIndexer(index, {
    readers: [...agents, textSource(config.dataFolder)].map((agent) => agent.reader),
    extraFolders: () => readSettings(store).extraFolders,
    findSecrets: secretsIn,
    findFiles: filesTouchedBy,
    onProgress,
    startHelper: () => startFullTextHelper(config),
  });
  return { config, host, agents, index, indexer, store, dock: remoteDock(config), whenQuiet: (_key, work) => work() };
}

export function closeBaton({ index, store }: Baton): void {
  index.close();
  store.close();
}
