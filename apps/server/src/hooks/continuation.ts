import { agentNamed } from '../machine/agents.ts';
import { childOf } from '../sessions/lineage.ts';
import { takeoverOf } from '../sessions/successors.ts';
import { type Hook, isOn, ownSession, type Saying, saying } from './hook.ts';

/** Keeps a session that was handed off from waking up and working on the same files as its successor. */
export async function beforeContinuation(hook: Hook): Promise<Saying[]> {
  const { baton, key } = hook;
  if (baton.store.handoffs.from(key).length === 0 || !isOn(hook, 'no-continuation')) return [];
  const session = await ownSession(hook);
  // A brief may have been pasted into a session that nothing has read yet.
  await baton.indexer.catchUpLatest();
  const takeover = session && (await takeoverOf(baton, session));
  if (!takeover) return [];
  const { label } = agentNamed(baton, childOf(baton, takeover)?.agent ?? takeover.target.agent);
  const why = `this session was handed off to ${label} (${takeover.id}), so it does not go on by itself`;
  return saying({ stop: true, notice: `Baton: ${why}. Type a prompt to work here again.` });
}
