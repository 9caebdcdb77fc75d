import { BatonError } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentLimits, limitSentence, nextAgent } from '../../sessions/agent-limits.ts';

/** The agent that `--to` names. `next` is the first other one that is available. */
export async function namedAgent(baton: Baton, session: IndexedSession, to?: string): Promise<string | undefined> {
  if (to !== 'next') return to;
  await baton.indexer.catchUpLatest();
  const next = nextAgent(baton, session.agent);
  if (next) return next.name;
  const reached = agentLimits(baton).flatMap((limit) => (limit.reached ? `${limitSentence(baton, limit)}.` : []));
  throw new BatonError('agent_missing', ['No other agent is available.', ...reached].join(' '), 'See `baton doctor`.');
}
