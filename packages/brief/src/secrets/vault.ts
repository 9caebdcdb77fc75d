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
  /** For text that was concealed before the vault knew all its secrets. One may stand there with nothing to give it away. */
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

  function concealKnown(text: string): string {
    const present = [...secrets.values()].filter((secret) => text.includes(secret.value) && isDistinctive(secret));
    // The longest goes first, since one may be the start of another.
    present.sort((a, b) => b.value.length - a.value.length);
    return present.reduce((result, secret) => result.replaceAll(secret.value, slotOf(secret)), text);
  }

  return {
    conceal: (text) => concealKnown(replaceSecrets(printable(text).replace(SLOT, '[$1]'), keep)),
    concealKnown,
    secrets: () => [...secrets.values()],
  };
}

export const fillSlots = (text: string, fill: (id: string) => string = () => MASK): string =>
  text.replace(SLOT, (_, id: string) => fill(id)).replace(/⟦[0-9a-z]*(?=…)|(?<=…)[0-9a-z]*⟧/g, '');
