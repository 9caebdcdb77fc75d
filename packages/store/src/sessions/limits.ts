import type { Allowance, SessionKey } from '@baton/session';
import { and, desc, eq, gte } from 'drizzle-orm';
import { messagesIn } from '../messages/read.ts';
import { countOf, sliceRuns } from '../messages/runs.ts';
import { atomically, type Index } from '../open-index.ts';
import { type SessionRow, sessions } from '../schema.ts';
import { copiesOf, readingOf, saveSession } from './rows.ts';

/** No vendor's window is longer than a month. */
const LONGEST_WINDOW_MS = 31 * 24 * 3600 * 1000;
const MAX_SESSIONS_EXAMINED = 20;

export type Standing =
  { kind: 'limited'; since: number; resetsAt: number | null } | { kind: 'answering'; allowance: Allowance | undefined };

function standingIn(index: Index, session: SessionRow): Standing | undefined {
  if (session.stop === 'usage-limit')
    return { kind: 'limited', since: session.updatedAt, resetsAt: session.limitResetsAt };
  const reading = readingOf(index, session.rowId);
  // A session that Baton wrote ends in a reply too, but no request was ever counted for it.
  if (!reading || session.stop || !session.contextTokens) return undefined;
  const [last] = messagesIn(index, session, sliceRuns(reading.history, Math.max(countOf(reading.history) - 1, 0), 1));
  const wasAnswered = last?.kind === 'assistant' || (last?.kind === 'tool' && !last.baton);
  return wasAnswered ? { kind: 'answering', allowance: reading.meta.allowance } : undefined;
}

/** How an agent's model last treated it, in whichever session: with an answer, or with a usage limit. */
export function standingOf(index: Index, agent: string): Standing | undefined {
  const latest = index.orm
    .select()
    .from(sessions)
    .where(and(eq(sessions.agent, agent), gte(sessions.updatedAt, Date.now() - LONGEST_WINDOW_MS)))
    .orderBy(desc(sessions.updatedAt))
    .limit(MAX_SESSIONS_EXAMINED)
    .all();
  for (const session of latest) {
    const standing = standingIn(index, session);
    if (standing) return standing;
  }
  return undefined;
}

/** For an agent that waits out a limit without recording it. It holds until the session is answered again. */
export function noteLimit(index: Index, key: SessionKey, resetsAt: number): void {
  atomically(index, () => {
    for (const copy of copiesOf(index, key))
      saveSession(index, { ...copy, stop: 'usage-limit', limitResetsAt: resetsAt });
  });
}
