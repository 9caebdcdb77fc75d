import { type HandoffRow, type IndexedSession, messagePage } from '@baton/store';
import type { Baton } from '../baton.ts';

/** An agent may add rows of its own after the last turn. */
const LAST_MESSAGES = 50;

/** Whether a session has a message since a launch wrote or started it. */
export function hasGoneOn({ index }: Baton, session: IndexedSession, { taken, startedAt }: HandoffRow): boolean {
  const since = taken?.session?.writtenAt ?? startedAt ?? 0;
  const page = { offset: Math.max(session.messageCount - LAST_MESSAGES, 0), limit: LAST_MESSAGES };
  return messagePage(index, session, 'history', page).messages.some(({ kind, at }) => kind !== 'notice' && at > since);
}

/** Baton wrote it for a handoff that is saved and not started, and nobody has opened it by hand either. */
export function awaitsLaunch(baton: Baton, session: IndexedSession, handoff: HandoffRow | undefined): boolean {
  return handoff?.taken?.session?.id === session.id && !handoff.startedAt && !hasGoneOn(baton, session, handoff);
}
