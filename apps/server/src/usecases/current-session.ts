import type { IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';

/** The session of the agent that this process runs inside. */
export async function currentSession({ agents, config, indexer }: Baton): Promise<IndexedSession | undefined> {
  for (const agent of agents) {
    const id = agent.caller(config.env)?.id;
    if (id) return (await indexer.catchUpNamed(`${agent.name}:${id}`))[0];
  }
  return undefined;
}
