import type { Session } from '@baton/contract';
import { getSession, type IndexedSession, isStrained } from '@baton/store';
import type { Baton } from '../baton.ts';
import { titleOf } from './find-session.ts';
import { keyOf, parentOf, wasTakenUp } from './lineage.ts';
import { runningSessions } from './running-sessions.ts';

/** A session that was left this long ago has been given up, and no longer asks for attention. */
export const NEEDS_HANDOFF_FOR_MS = 30 * 24 * 3600 * 1000;

export const isoTime = (time: number): string => new Date(time).toISOString();

function stateOf({ stop }: IndexedSession, running: boolean): Session['state'] {
  // An agent that has hit its limit is usually still open, and the limit is what matters.
  if (stop === 'usage-limit') return stop;
  return running ? 'running' : stop;
}

/** Turns indexed sessions into what the API and the CLI show. Make one for each request: it notes what is running. */
export function sessionPresenter(baton: Baton): (session: IndexedSession) => Session {
  const running = new Set(runningSessions(baton).map(keyOf));
  return (session) => {
    const parent = parentOf(baton, session);
    const handedOff = baton.store.handoffs.from(session).some((handoff) => wasTakenUp(baton, handoff));
    const isRecent = session.updatedAt >= Date.now() - NEEDS_HANDOFF_FOR_MS;
    return {
      id: session.id,
      ref: session.ref,
      agent: session.agent,
      title: titleOf(session),
      cwd: session.cwd,
      project: session.project,
      branch: session.branch,
      model: session.model,
      createdAt: isoTime(session.createdAt),
      updatedAt: isoTime(session.updatedAt),
      parentId: parent?.id ?? null,
      parentRef: (parent && getSession(baton.index, parent)?.ref) ?? null,
      parentKind: parent?.kind ?? null,
      messageCount: session.messageCount,
      subagentCount: session.subagentCount,
      contextTokens: session.contextTokens,
      contextWindow: session.contextWindow,
      state: stateOf(session, running.has(keyOf(session))),
      limitResetsAt: session.limitResetsAt === null ? null : isoTime(session.limitResetsAt),
      gone: session.gone,
      handedOff,
      needsHandoff: isStrained(session) && isRecent && !handedOff,
    };
  };
}
