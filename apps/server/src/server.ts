import type { Address } from '@baton/contract';
import { BatonError, codeOf, messageOf } from '@baton/session';
import { createDock, type Dock } from '@baton/terminals/dock';
import type { FastifyInstance } from 'fastify';
import { startBackgroundIndexer } from './background-indexer.ts';
import { startBackgroundJobs } from './background-jobs.ts';
import type { Baton, DockLabel } from './baton.ts';
import type { Config } from './config.ts';
import { announceDashboard, loadToken, runningDashboard } from './dashboard/address.ts';
import { demoConfig, resetDemo } from './demo/folder.ts';
import { localDock } from './handoffs/launch/place-launch.ts';
import { buildApp } from './http/app.ts';
import { announceOwnChanges, watchOutsideChanges } from './http/changes.ts';
import { createEventHub, type EventHub } from './http/events.ts';
import type { SystemControls } from './http/system.ts';
import { readSettings } from './machine/settings.ts';
import { closeBaton, openBaton } from './open-baton.ts';
import { storageWarnings } from './sessions/storage-warnings.ts';
import { explain } from './system/explain.ts';
import { createDebouncer, stopAll } from './system/timers.ts';

/** Fixed, so that a tab that was left open finds the next server. */
const DEFAULT_PORT = 7428;
const DEFAULT_DEMO_PORT = 7429;
/** Longer than the pause between two saves while the user types. */
const QUIET_MS = 1500;

export interface Server {
  address: Address;
  warnings: string[];
  dock: Dock<DockLabel>;
  stop(): Promise<void>;
}

type Indexing = Pick<SystemControls, 'progress' | 'rebuild' | 'cancelRebuild' | 'setExtraFolders'> & {
  scan?: Baton['scanAside'];
  stop(): Promise<unknown>;
};

async function listen(app: FastifyInstance, port: number | undefined, defaultPort: number): Promise<string> {
  try {
    return await app.listen({ host: '127.0.0.1', port: port ?? defaultPort });
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE' && codeOf(error) !== 'EACCES') throw error;
    if (port === undefined) return listen(app, 0, defaultPort);
    const cause = codeOf(error) === 'EACCES' ? 'needs special rights' : 'is in use by another program';
    throw new BatonError(
      'port_busy',
      `Port ${port} ${cause}.`,
      'Choose another with --port, or --port 0 for any free one.',
    );
  }
}

async function startIndexing(baton: Baton, events: EventHub, onError: (error: unknown) => void): Promise<Indexing> {
  if (!baton.config.demo) {
    return startBackgroundIndexer(baton.config, {
      extraFolders: readSettings(baton.store).extraFolders,
      onChange: (refs) => events.notify({ kind: 'sessions', refs }),
      onProgress: (progress) => events.notify({ kind: 'progress', progress }),
      onError,
    });
  }
  // The made-up sessions are few and never change, so they need no thread of their own.
  await (await import('./demo/seed.ts')).seedDemo(baton);
  return {
    progress: () => ({ stage: 'idle', done: 0, total: 0, polling: false }),
    rebuild: () => baton.indexer.rebuild().catch(onError),
    cancelRebuild() {},
    setExtraFolders() {},
    async stop() {},
  };
}

export async function startServer(config: Config, port: number | undefined): Promise<Server> {
  const token = loadToken(config);
  const events = createEventHub();
  const dock = createDock<DockLabel>(() => events.notify({ kind: 'terminals' }));

  const problems = new Set<string>();
  const onError = (error: unknown): void => {
    const message = messageOf(explain(error, config.dataFolder) ?? error);
    if (!problems.has(message)) console.error(`Warning: ${message}`);
    problems.add(message);
  };
  const { whenQuiet, flush } = createDebouncer(QUIET_MS, onError);
  const opened = await openBaton(config);
  const baton: Baton = { ...opened, dock: localDock(opened, dock), whenQuiet };
  const indexing = await startIndexing(baton, events, onError);
  baton.scanAside = indexing.scan;
  const stopChores = stopAll([
    startBackgroundJobs(baton, events, onError),
    announceOwnChanges(baton, events),
    watchOutsideChanges(baton, events, onError),
  ]);

  let demo: Promise<Server> | undefined;
  async function startDemo(): Promise<Address> {
    const running = await runningDashboard(demoConfig(config));
    if (running) return running;
    demo ??= startServer(resetDemo(config), undefined).catch((error: unknown) => {
      demo = undefined;
      throw error;
    });
    return (await demo).address;
  }

  let app: FastifyInstance | undefined;
  let withdraw: (() => void) | undefined;
  async function stop(): Promise<void> {
    withdraw?.();
    stopChores();
    await Promise.all([app?.close(), dock.closeAll(), indexing.stop(), demo?.then((server) => server.stop())]);
    flush();
    closeBaton(baton);
  }

  try {
    const controls = { ...indexing, problems: () => [...problems], startDemo };
    app = await buildApp(baton, { token, dock, events, controls });
    const url = await listen(app, port, config.demo ? DEFAULT_DEMO_PORT : DEFAULT_PORT);
    withdraw = announceDashboard(config, url);
    return { address: { url, token }, warnings: storageWarnings(baton), dock, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
