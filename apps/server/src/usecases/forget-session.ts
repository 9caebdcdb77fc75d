import { rmSync } from 'node:fs';
import { forgetSession, type IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { handoffFolder } from './drafts.ts';

/** Removes all that Baton holds of a session, its drafts and archives included. The agent's own file stays. */
export function forget(baton: Baton, session: IndexedSession): void {
  // A running child may still need its archive.
  for (const { id } of baton.store.handoffs.from(session).filter(({ status }) => status !== 'running')) {
    baton.store.handoffs.remove(id);
    rmSync(handoffFolder(baton, id), { recursive: true, force: true });
  }
  baton.store.titles.remove(session);
  forgetSession(baton.index, session);
  baton.dashboard?.notify({ kind: 'sessions' });
  baton.dashboard?.notify({ kind: 'handoffs' });
}
