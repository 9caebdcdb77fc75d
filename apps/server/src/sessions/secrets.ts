import { type Secret, toSecret } from '@baton/brief/secrets';
import type { SessionKey } from '@baton/session';
import { secretsOf } from '@baton/store';
import type { Baton } from '../baton.ts';

/** Every secret that a session or its subagents give away. The indexer found them as it read, so this costs little. */
export const sessionSecrets = ({ index }: Pick<Baton, 'index'>, session: SessionKey): Secret[] =>
  secretsOf(index, session).map(toSecret);
