import { type Secret, toSecret } from '@baton/brief/secrets';
import type { SessionKey } from '@baton/session';
import { getSession, secretsOf } from '@baton/store';
import type { Baton } from '../baton.ts';
import { keyOf, parentOf } from './lineage.ts';

function withForebears(baton: Baton, session: SessionKey): SessionKey[] {
  const found = new Map([[keyOf(session), session]]);
  // The loop also visits what it adds.
  for (const key of found.values()) {
    const known = getSession(baton.index, key);
    const parent = known && parentOf(baton, known);
    for (const source of parent ? [parent, ...(parent.handoff?.otherSources ?? [])] : [])
      found.set(keyOf(source), source);
  }
  return [...found.values()];
}

/**
 * Every secret that a session or its subagents give away, and those of the sessions that it came from, which a brief
 * or a file can bring in bare. The indexer found them as it read, so this costs little.
 */
export const sessionSecrets = (baton: Baton, session: SessionKey): Secret[] =>
  withForebears(baton, session)
    .flatMap((each) => secretsOf(baton.index, each))
    .map(toSecret);
