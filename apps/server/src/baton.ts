import type { Agent, Host } from '@baton/agents';
import type { DockTab, LiveEvent } from '@baton/contract';
import type { Index, Indexer, Store } from '@baton/store';
import type { Dock } from '@baton/terminals/dock';
import type { Config } from './config.ts';
import type { FactsHelper } from './facts-helper.ts';
import type { Debouncer } from './system/timers.ts';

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
