import { type HandoffRow, type IndexedSession, messagesOfKinds } from '@baton/store';
import type { Baton } from '../baton.ts';
import { agentNamed } from '../machine/agents.ts';
import { childOf, wasTakenUp } from '../sessions/lineage.ts';
import { isSideTask } from '../sessions/successors.ts';
import { type Hook, isOn, ownSession, type Saying, saying } from './hook.ts';

async function lastTypedAt({ index }: Baton, session: IndexedSession): Promise<number> {
  let at = 0;
  for await (const message of messagesOfKinds(index, session, 'history', ['user'])) if (!message.baton) at = message.at;
  return at;
}

/** A handoff that the user has since come back from no longer counts. */
async function takeoverOf(baton: Baton, session: IndexedSession): Promise<HandoffRow | undefined> {
  const typedAt = await lastTypedAt(baton, session);
  const activeAt = (handoff: HandoffRow): number =>
    Math.max(handoff.startedAt ?? handoff.createdAt, childOf(baton, handoff)?.updatedAt ?? 0);
  return baton.store.handoffs
    .from(session)
    .find((handoff) => wasTakenUp(baton, handoff) && !isSideTask(baton, handoff) && activeAt(handoff) > typedAt);
}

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
