import { createVault, fillSlots, type Secret } from '@baton/brief/secrets';
import { head, type SessionKey, tail } from '@baton/session';
import type { Baton } from '../baton.ts';
import { sessionSecrets } from './secrets.ts';

export interface Redactor {
  /** Notes the secrets in a text, so that `mask` also finds them where nothing around them gives them away. */
  learn(text: string): void;
  /** Printable, masked and then cut in the middle. A cut that came first could hide a secret's shape. */
  mask(text: string, maxChars?: number): string;
}

function keepEnds(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  return `${head(text, Math.floor(maxChars * 0.6))} […] ${tail(text, Math.floor(maxChars * 0.4))}`;
}

export function createRedactor(known: Secret[] = []): Redactor {
  const vault = createVault(known);
  return {
    learn: (text) => void vault.conceal(text),
    mask: (text, maxChars = Number.POSITIVE_INFINITY) => keepEnds(fillSlots(vault.conceal(text)), maxChars),
  };
}

/** For any text of these sessions: a password that is plain to see in one message may stand bare in another. */
export const redactorFor = (baton: Baton, sessions: SessionKey[]): Redactor =>
  createRedactor(sessions.flatMap((session) => sessionSecrets(baton, session)));
