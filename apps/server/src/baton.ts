import type { Agent, Host } from '@baton/agents';
import type { Scan } from '@baton/brief/facts';
import type { DockTab, Launched } from '@baton/contract';
import type { Index, Indexer, Store } from '@baton/store';
import type { Config } from './config.ts';
import type { Debouncer } from './system/timers.ts';

export type DockLabel = Omit<DockTab, 'id' | 'exitCode'>;

export type Placed = Pick<Launched, 'terminalId' | 'warnings'>;

/** The page's terminals. The server has them at hand, and any other process asks it. */
export interface DockPort {
  /** Runs a handoff's launch command in a tab, unless one already does. */
  open(handoffId: string): Promise<Placed>;
}

/** A session's history, up to a message or to its end. */
export interface ScanRequest {
  rowId: number;
  upTo?: number;
}

/** What the use cases work with. The server, the CLI and the MCP server each open one, and bring their own ports. */
export interface Baton {
  config: Config;
  host: Host;
  agents: Agent[];
  index: Index;
  indexer: Indexer;
  store: Store;
  dock: DockPort;
  /** A process that lasts puts off work that comes in bursts. A command does it at once. */
  whenQuiet: Debouncer['whenQuiet'];
  /** Scans on another thread. Undefined if that could not. */
  scanAside?(request: ScanRequest): Promise<Scan | undefined>;
}
