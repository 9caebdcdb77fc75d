import type { ToolBody } from '@baton/session';
import type { SecretFinder } from '../sessions/secrets.ts';

/** What the index learns from messages by rules that are not its own. */
export interface Finders {
  /** Given every text as it is read, whole outputs included. See `secretsOf`. */
  findSecrets: SecretFinder;
  /** The files that a shell command read or changed. */
  findFiles(call: ToolBody): { path: string }[];
}
