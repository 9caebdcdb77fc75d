import type { Evidence } from '@baton/brief';
import { overviewOf } from '@baton/brief/facts';
import type { Overview } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { subagentsOf } from '../../sessions/browse-sessions.ts';
import { factsOf } from './facts.ts';

export function noConversation(session: IndexedSession): BatonError {
  return new BatonError(
    'no_conversation',
    `Session ${session.ref} has no conversation, so there is nothing to hand off.`,
    'Run `baton list` to pick another.',
  );
}

/** What a session's subagents did, leaving out those that were still at work after a time. */
export async function subagentEvidence(
  baton: Baton,
  session: IndexedSession,
  cutOff: number = Number.POSITIVE_INFINITY,
): Promise<Evidence['subagents']> {
  const finished = subagentsOf(baton, session).filter(({ updatedAt }) => updatedAt <= cutOff);
  const evidence: Evidence['subagents'] = [];
  // One at a time, since each long one takes a process.
  for (const subagent of finished) {
    evidence.push({ id: subagent.id, ref: subagent.ref, facts: await factsOf(baton, subagent) });
  }
  return evidence;
}

/** What a session and its subagents did, up to a message or to the end. */
export async function evidenceOf(baton: Baton, session: IndexedSession, upTo?: number): Promise<Evidence> {
  const facts = await factsOf(baton, session, { upTo });
  if (!facts.hasConversation) throw noConversation(session);
  const cutOff = (upTo !== undefined && facts.endedAt) || undefined;
  return { facts, subagents: await subagentEvidence(baton, session, cutOff) };
}

export const overview = async (baton: Baton, session: IndexedSession): Promise<Overview> =>
  overviewOf(await factsOf(baton, session, { urgency: 'in-turn' }), session.cwd ?? undefined);
