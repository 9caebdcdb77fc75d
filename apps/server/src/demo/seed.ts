import { getSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { draftHandoff } from '../handoffs/drafts/draft-handoff.ts';
import { transition } from '../handoffs/lifecycle/transition.ts';
import { DEMO_SESSIONS } from './agents.ts';

/** Indexes the made-up sessions and links them with handoffs, whose briefs the real rules write. */
export async function seedDemo(baton: Baton): Promise<void> {
  await baton.indexer.catchUp();
  if (baton.store.handoffs.all().length > 0) return;

  for (const { agent, id, handedFrom, meta } of DEMO_SESSIONS) {
    const parent = DEMO_SESSIONS.find((session) => session.id === handedFrom);
    const source = parent && getSession(baton.index, parent);
    if (!source) continue;
    const handoff = await draftHandoff(baton, source, { goal: `${meta.title}.`, target: { agent } });
    transition(baton, handoff.id, 'complete', { childAgent: agent, childId: id });
  }
}
