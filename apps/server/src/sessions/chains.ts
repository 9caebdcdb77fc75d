import { getSession, type IndexedSession, listSessions, messagePage, type SessionFilter } from '@baton/store';
import type { Baton } from '../baton.ts';
import { childOf, keyOf, parentOf } from './lineage.ts';
import { isSideTask } from './successors.ts';

const PAGE_SESSIONS = 200;
const FINISHED_MARK = 'finished';
/** An agent adds a few rows of its own when it is quit or opened. */
const MESSAGES_LOOKED_AT = 50;

/** The sessions that one piece of work was handed across. A fork or a side task starts a piece of its own. */
export interface WorkChain {
  /** Oldest first. */
  members: IndexedSession[];
  /** The one that was last at work. After a return, that is not the last member. */
  head: IndexedSession;
}

function predecessorOf(baton: Baton, session: IndexedSession): IndexedSession | undefined {
  const parent = parentOf(baton, session);
  const tookOver = parent?.kind === 'handoff' && parent.handoff && !isSideTask(baton, parent.handoff);
  return tookOver ? getSession(baton.index, parent) : undefined;
}

const successorOf = (baton: Baton, session: IndexedSession): IndexedSession | undefined =>
  baton.store.handoffs
    .from(session)
    .filter((handoff) => handoff.kind === 'handoff' && !isSideTask(baton, handoff))
    .flatMap((handoff) => childOf(baton, handoff) ?? [])
    .sort((a, b) => b.updatedAt - a.updatedAt)[0];

/** A session that was handed off twice is in two chains. Its own is the one that was last at work. */
export function chainThrough(baton: Baton, session: IndexedSession): WorkChain {
  const seen = new Set([keyOf(session)]);
  function follow(step: typeof successorOf): IndexedSession[] {
    const found = [];
    for (let next = step(baton, session); next && !seen.has(keyOf(next)); next = step(baton, next)) {
      seen.add(keyOf(next));
      found.push(next);
    }
    return found;
  }
  const members = [...follow(predecessorOf).reverse(), session, ...follow(successorOf)];
  return { members, head: members.reduce((head, each) => (each.updatedAt >= head.updatedAt ? each : head)) };
}

/** The chains that have a session which passes the filter, the most recent first. */
export function* recentChains(baton: Baton, filter: SessionFilter): Generator<WorkChain> {
  const seen = new Set<string>();
  for (let offset = 0, total = 1; offset < total; offset += PAGE_SESSIONS) {
    const page = listSessions(baton.index, filter, { limit: PAGE_SESSIONS, offset });
    total = page.total;
    for (const session of page.sessions) {
      if (seen.has(keyOf(session))) continue;
      const { members, head } = chainThrough(baton, session);
      // Where two chains share their start, that session speaks for the first of them only.
      yield { members, head: seen.has(keyOf(head)) ? session : head };
      for (const member of members) seen.add(keyOf(member));
    }
  }
}

/** The mark is each session's length, so that the next thing that the user types in any of them reopens the chain. */
export function setFinished({ store }: Baton, { members }: WorkChain, finished: boolean): void {
  store.atomically(() => {
    for (const member of members) store.marks.change(member, FINISHED_MARK, finished ? member.messageCount : 0);
  });
}

export function isFinished({ store, index }: Baton, { head }: WorkChain): boolean {
  const offset = store.marks.get(head, FINISHED_MARK);
  if (!offset) return false;
  const { messages } = messagePage(index, head, 'history', { offset, limit: MESSAGES_LOOKED_AT });
  return !messages.some((message) => message.kind === 'user' && !message.baton);
}
