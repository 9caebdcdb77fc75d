import { join } from 'node:path';
import { type Agent, createAgents, type Host } from '@baton/agents';
import type { DockTab, IndexProgress, LiveEvent } from '@baton/contract';
import { createIndexer, type Index, type Indexer, openIndex, openStore, type Store } from '@baton/store';
import type { Dock } from '@baton/terminals/dock';
import type { Config } from './config.ts';
import type { FactsHelper } from './facts-helper.ts';
import { startFullTextHelper } from './full-text-helper.ts';
import { hostOf } from './host.ts';
import type { Debouncer } from './system/timers.ts';
import { readSettings } from './usecases/machine/settings.ts';
import './system/tune-engine.ts';

export type DockLabel = Omit<DockTab, 'id' | 'exitCode'>;

/** What the use cases work with. The server, the CLI and the MCP server each open one. */
export interface Baton {
  config: Config;
  host: Host;
  agents: Agent[];
  index: Index;
  indexer: Indexer;
  store: Store;
  /** Only the process that serves the dashboard has terminals and pages of its own. */
  dashboard?: {
    dock: Dock<DockLabel>;
    notify(event: LiveEvent): void;
    whenQuiet: Debouncer['whenQuiet'];
    readFactsAside: FactsHelper['read'];
  };
}

export async function openBaton(config: Config, onProgress?: (progress: IndexProgress) => void): Promise<Baton> {
  const host = hostOf(config);
  const installed = createAgents(host);
  const agents = config.demo ? (await import('./demo/agents.ts')).withDemoSessions(installed, config) : installed;
  const migrations = join(config.distFolder, 'migrations');
  const store = openStore(config.dataFolder, migrations);
  const index = openIndex(config.dataFolder, migrations);
  const indexer = createIndexer(index, {
    readers: agents.map((agent) => agent.reader),
    extraFolders: () => readSettings(store).extraFolders,
    onProgress,
    startHelper: () => startFullTextHelper(config),
  });
  return { config, host, agents, index, indexer, store };
}

export function closeBaton({ index, store }: Baton): void {
  index.close();
  store.close();
}

/** What the user should know about the state of the data folder. */
export function storageWarnings({ config, index, store }: Baton): string[] {
  const stale = index.readOnly ? [`${config.dataFolder} is read-only, so results may be out of date.`] : [];
  return [...index.warnings, ...(store.warning ? [store.warning] : []), ...stale];
}
