import type { BriefContext } from '@baton/brief';
import type { Evidence } from '@baton/brief/facts';
import { usageError } from '@baton/session';
import { getSession, type HandoffRow, type IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { evidenceOf } from '../facts/evidence.ts';
import { basisOf, contextFor, placeOf, type Subject } from './brief-context.ts';
import { hasMovedOn } from './source-news.ts';
import type { Basis } from './stored-draft.ts';

/** With more, each would have too little of the largest budget to be understood. */
const MAX_SOURCES = 8;

/** The other sessions of a request, each once. */
export function distinctOthers(source: IndexedSession, others: IndexedSession[], at: number | null): IndexedSession[] {
  const distinct = [...new Map([source, ...others].map((session) => [session.ref, session])).values()];
  if (distinct.length > MAX_SOURCES) throw usageError(`One brief takes at most ${MAX_SOURCES} sessions.`);
  if (distinct.length > 1 && at !== null) throw usageError('--at names a message of one session, so name only one.');
  return distinct.slice(1);
}

export const othersOf = ({ index }: Baton, { otherSources }: HandoffRow): IndexedSession[] =>
  otherSources.flatMap((key) => getSession(index, key) ?? []);

/** All that a draft is made from. */
export async function readSources(
  baton: Baton,
  source: IndexedSession,
  others: IndexedSession[],
  subject: Subject,
): Promise<{ evidence: Evidence; context: BriefContext; basis: Basis }> {
  const evidence = await evidenceOf(baton, source, subject.at ?? undefined);
  const further = [];
  for (const session of others) {
    const its = await evidenceOf(baton, session);
    further.push({ ref: session.ref, its, place: await placeOf(baton, session, its.scan, false) });
  }
  return {
    evidence: { ...evidence, others: further.map(({ its }) => its) },
    context: {
      ...(await contextFor(baton, source, evidence.scan, subject)),
      others: further.map(({ place }) => place),
    },
    basis: {
      ...basisOf(source, evidence.scan),
      others: Object.fromEntries(further.map(({ ref, its }) => [ref, its.scan.lastMessage])),
    },
  };
}

/** Whether any of a draft's sessions has messages that it lacks. */
export const isBehind = (baton: Baton, handoff: HandoffRow, source: IndexedSession, basis: Basis): boolean =>
  handoff.at === null &&
  (hasMovedOn(baton.index, source, basis.lastMessage) ||
    othersOf(baton, handoff).some((other) => hasMovedOn(baton.index, other, basis.others?.[other.ref] ?? 0)));
