import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { halfReadSession, type IndexedSession } from '@baton/store';
import type { Baton } from './baton.ts';
import type { Config } from './config.ts';

/** A smaller session has been read before a second process is of use. */
const MIN_BYTES = 50_000_000;
const LOOK_EVERY_MS = 20;

export type AheadOrder = Pick<Config, 'dataFolder'> & Pick<IndexedSession, 'agent' | 'rowId'>;

interface Helper {
  rowId: number;
  exited: Promise<unknown>;
  stop(): void;
}

function startHelper({ dataFolder, distFolder, env }: Config, { agent, rowId }: IndexedSession): Helper {
  const order: AheadOrder = { dataFolder, agent, rowId };
  const args = [join(distFolder, 'facts-ahead-worker.js'), JSON.stringify(order)];
  const child = spawn(process.execPath, args, { env, stdio: 'ignore' });
  // Whatever it fails at, `factsOf` does itself, and so meets and reports the same failure.
  return { rowId, exited: once(child, 'exit').catch(() => {}), stop: () => child.kill() };
}

/**
 * Runs `find`, which reads the session that it returns. If that is a very long one, a second process works out its
 * facts in step with the reading. `factsReady` resolves once they are kept in the index, or will not be.
 */
export async function withFactsAhead(
  { config, index }: Baton,
  find: () => Promise<IndexedSession | undefined>,
): Promise<{ session: IndexedSession | undefined; factsReady?: Promise<unknown> }> {
  if (index.readOnly || availableParallelism() === 1) return { session: await find() };
  let helper: Helper | undefined;
  let session: IndexedSession | undefined;
  const looking = setInterval(() => {
    const long = helper ? undefined : halfReadSession(index, MIN_BYTES);
    if (long) helper = startHelper(config, long);
  }, LOOK_EVERY_MS);
  try {
    session = await find();
    return { session, factsReady: helper?.exited };
  } finally {
    clearInterval(looking);
    if (helper?.rowId !== session?.rowId || !session?.stamp) helper?.stop();
  }
}
