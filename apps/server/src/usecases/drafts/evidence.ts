import type { Evidence } from '@baton/brief';
import { overviewOf } from '@baton/brief/facts';
import type { Overview } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { subagentsOf } from '../sessions/browse-sessions.ts';
import { factsOf } from './facts.ts';

export function noConversation(session: IndexedSession): BatonError {
  const message = `Session ${session.ref} has no conversation, so there is nothing to hand off. Run \`baton list\` to pick another.`;
  return new BatonError('conflict', 'no_conversation', message);
}

/** What a session and its subagents did, up to a message or to the end. */
export async function evidenceOf(baton: Baton, session: IndexedSession, upTo?: number): Promise<Evidence> {
  const facts = await factsOf(baton, session, upTo);
  if (!facts.hasConversation) throw noConversation(session);
  const cutOff = (upTo !== undefined && facts.endedAt) || Number.POSITIVE_INFINITY;
  const subagents = subagentsOf(baton, session)
    .filter((subagent) => subagent.updatedAt <= cutOff)
    .map(async (subagent) => ({ id: subagent.id, ref: subagent.ref, facts: await factsOf(baton, subagent) }));
  return { facts, subagents: await Promise.all(subagents) };
}

export const overview = async (baton: Baton, session: IndexedSession): Promise<Overview> =>
  overviewOf(await factsOf(baton, session), session.cwd ?? undefined);
