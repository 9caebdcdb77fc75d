import { type HandoffRow, type IndexedSession, messagesOfKinds } from '@baton/store';
import type { Baton } from '../baton.ts';
import { childOf, keyOf, type Link, sourceKey, wasTakenUp } from './lineage.ts';

export const SPLITS: unknown[] = ['left', 'right', 'up', 'down'];

const madeAtLimit = ({ id }: Pick<HandoffRow, 'id'>): string => `at-limit:${id}`;

/** A source at its limit cannot go on, so even a handoff in a split takes its work over. */
export function noteIfAtLimit({ store }: Baton, source: IndexedSession, handoff: HandoffRow): void {
  if (source.stop === 'usage-limit') store.marks.change(source, madeAtLimit(handoff), 1);
}

/** A side task runs beside its source, which keeps the main work. */
export const isSideTask = ({ store }: Baton, handoff: HandoffRow): boolean =>
  SPLITS.includes(handoff.target.placement) && !store.marks.get(sourceKey(handoff), madeAtLimit(handoff));

/** The sessions that some of a session's handoffs lead to, through every hop, the nearest first. */
export function linksFrom(baton: Baton, session: IndexedSession, isFollowed: (handoff: HandoffRow) => boolean): Link[] {
  const found = new Map<string, Link>([[keyOf(session), { session, handoff: undefined }]]);
  for (const link of found.values()) {
    for (const handoff of baton.store.handoffs.from(link.session).toReversed()) {
      const child = handoff.kind === 'handoff' && isFollowed(handoff) && childOf(baton, handoff);
      if (child && !found.has(keyOf(child))) found.set(keyOf(child), { session: child, handoff });
    }
  }
  return [...found.values()].slice(1);
}

/** The sessions that a session's work went on in. Side tasks are left out. */
export const successorsOf = (baton: Baton, session: IndexedSession): Link[] =>
  linksFrom(baton, session, (handoff) => !isSideTask(baton, handoff));

/** Reads what is new in the sessions that came from this one. It looks at others only for a child that is not known yet. */
export async function catchUpLater(baton: Baton, session: IndexedSession): Promise<void> {
  const later = (): IndexedSession[] => linksFrom(baton, session, () => true).map((link) => link.session);
  const lacksChild = [session, ...later()]
    .flatMap((each) => baton.store.handoffs.from(each))
    .some((handoff) => handoff.kind === 'handoff' && !handoff.unlisted && !childOf(baton, handoff));
  if (lacksChild) await baton.indexer.catchUpLatest();
  for (const each of later()) await baton.indexer.catchUpSession(each);
}

async function lastTypedAt({ index }: Baton, session: IndexedSession): Promise<number> {
  let at = 0;
  for await (const message of messagesOfKinds(index, session, 'history', ['user'])) if (!message.baton) at = message.at;
  return at;
}

/** The handoff that has the session's work now. One that the user has since come back from does not. */
export async function takeoverOf(baton: Baton, session: IndexedSession): Promise<HandoffRow | undefined> {
  const typedAt = await lastTypedAt(baton, session);
  const activeAt = (handoff: HandoffRow): number =>
    Math.max(handoff.startedAt ?? handoff.createdAt, childOf(baton, handoff)?.updatedAt ?? 0);
  return baton.store.handoffs
    .from(session)
    .find((handoff) => wasTakenUp(baton, handoff) && !isSideTask(baton, handoff) && activeAt(handoff) > typedAt);
}
