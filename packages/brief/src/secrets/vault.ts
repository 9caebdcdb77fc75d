import { printable } from '@baton/session';
import { hash } from '../text/hash.ts';
import { MASK, replaceSecrets } from './find.ts';

/** A secret that was taken out of a text, kept so that the user can restore it. */
export interface Secret {
  id: string;
  label: string;
  value: string;
}

/** Stands for a secret inside an item. It has no space, so that cuts between words leave it whole. */
const SLOT = /⟦([0-9a-z]+)⟧/g;
const slotOf = (secret: Secret): string => `⟦${secret.id}⟧`;

const MAX_SECRETS = 500;
/** A shorter value, or a plain word, could turn up elsewhere by chance. */
const isDistinctive = ({ value }: Secret): boolean => value.length >= 8 && /[^a-z]/.test(value);

export interface Vault {
  /** Printable text with a slot in place of each secret. It comes before any cut, which could hide a secret's shape. */
  conceal(text: string): string;
  /** Also conceals the secrets found so far where nothing around them gives them away. */
  concealKnown(text: string): string;
  secrets(): Secret[];
}

export function createVault(known: Secret[] = []): Vault {
  const secrets = new Map(known.map((secret) => [secret.value, secret]));

  function keep(value: string, label: string): string {
    const secret = secrets.get(value) ?? { id: hash(value), label, value };
    if (secrets.size < MAX_SECRETS) secrets.set(value, secret);
    return secrets.has(value) ? slotOf(secret) : MASK;
  }

  return {
    conceal: (text) => replaceSecrets(printable(text).replace(SLOT, '[$1]'), keep),
    concealKnown(text) {
      let result = text;
      for (const secret of secrets.values()) {
        if (result.includes(secret.value) && isDistinctive(secret))
          result = result.replaceAll(secret.value, slotOf(secret));
      }
      return result;
    },
    secrets: () => [...secrets.values()],
  };
}

export const fillSlots = (text: string, fill: (id: string) => string = () => MASK): string =>
  text.replace(SLOT, (_, id: string) => fill(id)).replace(/⟦[0-9a-z]*(?=…)|(?<=…)[0-9a-z]*⟧/g, '');
