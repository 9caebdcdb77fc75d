import type { Evidence } from '@baton/brief';
import { extractFacts, FACTS_VERSION, type Facts, overviewOf } from '@baton/brief/facts';
import type { Overview } from '@baton/contract';
import { BatonError } from '@baton/session';
import { digestOf, type IndexedSession, readMessages } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { subagentsOf } from '../sessions/browse-sessions.ts';

export function factsOf({ config, index }: Baton, session: IndexedSession, upTo?: number): Facts {
  const extract = (): Facts => extractFacts(readMessages(index, session, 'history', { upTo }));
  return upTo === undefined ? digestOf(index, session, `${config.version} ${FACTS_VERSION}`, extract) : extract();
}

export function noConversation(session: IndexedSession): BatonError {
  const message = `Session ${session.ref} has no conversation, so there is nothing to hand off. Run \`baton list\` to pick another.`;
  return new BatonError('conflict', 'no_conversation', message);
}

/** What a session and its subagents did, up to a message or to the end. */
export function evidenceOf(baton: Baton, session: IndexedSession, upTo?: number): Evidence {
  const facts = factsOf(baton, session, upTo);
  if (!facts.hasConversation) throw noConversation(session);
  const cutOff = (upTo !== undefined && facts.endedAt) || Number.POSITIVE_INFINITY;
  const subagents = subagentsOf(baton, session)
    .filter((subagent) => subagent.updatedAt <= cutOff)
    .map((subagent) => ({ id: subagent.id, ref: subagent.ref, facts: factsOf(baton, subagent) }));
  return { facts, subagents };
}

export const overview = (baton: Baton, session: IndexedSession): Overview =>
  overviewOf(factsOf(baton, session), session.cwd ?? undefined);
