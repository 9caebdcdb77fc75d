import { BatonError, type SessionKey } from '@baton/session';
import { childrenOf, getSession, type HandoffRow, type IndexedSession, sessionsOfHandoff } from '@baton/store';
import type { Baton } from '../baton.ts';
import { awaitsLaunch } from './gone-on.ts';
import { hasRunner } from './live-handoffs.ts';

export interface Parent extends SessionKey {
  kind: 'fork' | 'subagent' | 'handoff';
  handoff?: HandoffRow;
}

export interface Link {
  session: IndexedSession;
  /** The handoff that started it. */
  handoff: HandoffRow | undefined;
}

export const keyOf = ({ agent, id }: SessionKey): string => `${agent}:${id}`;

export const sourceKey = (handoff: HandoffRow): SessionKey => ({ agent: handoff.sourceAgent, id: handoff.sourceId });

const assignedChild = ({ childAgent, childId }: HandoffRow): SessionKey | undefined =>
  childAgent && childId ? { agent: childAgent, id: childId } : undefined;

export const pickupMark = (handoffId: string): string => `picked-up:${handoffId}`;

/** For a brief that was brought into a session that was already open: the number of its last message before that. */
export function pickedUpAfter({ store }: Baton, handoff: HandoffRow): number | undefined {
  const child = handoff.unlisted ? assignedChild(handoff) : undefined;
  return child && store.marks.get(child, pickupMark(handoff.id));
}

/** The handoff that Baton assigned this session's id in. */
const launchOf = (baton: Baton, session: SessionKey): HandoffRow | undefined =>
  baton.store.handoffs.into(session).find((handoff) => pickedUpAfter(baton, handoff) === undefined);

/** In the order in which Baton came upon them, since a fork may copy its parent's times. */
export const forksOf = ({ index }: Baton, source: SessionKey): IndexedSession[] =>
  childrenOf(index, source)
    .filter(({ parentKind }) => parentKind === 'fork')
    .sort((a, b) => a.rowId - b.rowId);

/** Where an agent names its own forks, each launch has the newest that came after it and is not a later launch's. */
function forkMadeBy(baton: Baton, handoff: HandoffRow): IndexedSession | undefined {
  const { handoffs } = baton.store;
  let unclaimed = forksOf(baton, sourceKey(handoff)).filter((fork) => !launchOf(baton, fork));
  for (const { id, earlierForks } of handoffs.from(sourceKey(handoff))) {
    const fork = earlierForks ? unclaimed.findLast((each) => !earlierForks.includes(each.id)) : undefined;
    if (id === handoff.id) return fork;
    unclaimed = unclaimed.filter((each) => each !== fork);
  }
  return undefined;
}

/** By the id that Baton assigned or, failing that, by the `Handoff:` line that the session was given. */
export function childOf(baton: Baton, handoff: HandoffRow): IndexedSession | undefined {
  if (handoff.earlierForks) return forkMadeBy(baton, handoff);
  const { index } = baton;
  const assigned = assignedChild(handoff);
  const source = keyOf(sourceKey(handoff));
  return (
    (assigned && getSession(index, assigned)) ??
    sessionsOfHandoff(index, handoff.id).find((session) => keyOf(session) !== source)
  );
}

/** The session that a handoff's agent has open. */
export const sessionRunBy = (baton: Baton, handoff: HandoffRow): SessionKey | undefined =>
  handoff.kind === 'resume' ? sourceKey(handoff) : childOf(baton, handoff);

export function parentOf(baton: Baton, session: IndexedSession): Parent | undefined {
  const { store } = baton;
  const assigned = launchOf(baton, session);
  if (assigned)
    return { ...sourceKey(assigned), kind: assigned.kind === 'fork' ? 'fork' : 'handoff', handoff: assigned };
  if (session.parentId && session.parentKind)
    return { agent: session.agent, id: session.parentId, kind: session.parentKind };
  const pasted = session.lastHandoffId ? store.handoffs.get(session.lastHandoffId) : undefined;
  const handoff = pasted && keyOf(sourceKey(pasted)) !== keyOf(session) ? pasted : store.handoffs.into(session)[0];
  return handoff && { ...sourceKey(handoff), kind: 'handoff', handoff };
}

/** A session that Baton wrote ahead of the launch does not count until it is opened. */
export function hasStartedChild(baton: Baton, handoff: HandoffRow): boolean {
  const child = childOf(baton, handoff);
  return child !== undefined && !awaitsLaunch(baton, child, handoff);
}

/** Whether the work has gone on in another session. A draft counts once it has been pasted into one. */
export const wasTakenUp = (baton: Baton, handoff: HandoffRow): boolean =>
  handoff.kind === 'handoff' && (hasRunner(handoff) || hasStartedChild(baton, handoff));

function latestChild(baton: Baton, session: IndexedSession): Link | undefined {
  for (const handoff of baton.store.handoffs.from(session)) {
    const child = handoff.kind === 'handoff' ? childOf(baton, handoff) : undefined;
    if (child) return { session: child, handoff };
  }
  return undefined;
}

/** The sessions that a piece of work went through, oldest first: this one's ancestors, itself, and what followed. */
export function chainOf(baton: Baton, session: IndexedSession): Link[] {
  const chain: Link[] = [];
  const isNew = (candidate: IndexedSession): boolean => chain.every((link) => keyOf(link.session) !== keyOf(candidate));

  for (let at: IndexedSession | undefined = session; at && isNew(at); ) {
    const parent = parentOf(baton, at);
    chain.unshift({ session: at, handoff: parent?.kind === 'handoff' ? parent.handoff : undefined });
    at = parent && getSession(baton.index, parent);
  }
  for (let next = latestChild(baton, session); next && isNew(next.session); next = latestChild(baton, next.session)) {
    chain.push(next);
  }
  return chain;
}

/** The session that this one came from. */
export function originOf(baton: Baton, session: IndexedSession): IndexedSession {
  const parent = parentOf(baton, session);
  const origin = parent && getSession(baton.index, parent);
  if (origin) return origin;
  const problem = parent
    ? `The session that ${session.ref} came from is no longer in Baton.`
    : `Session ${session.ref} came from no other.`;
  throw new BatonError('no_parent', problem, '`baton list` shows where each session came from.');
}
