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

export const toSecret = ({ value, label }: Omit<Secret, 'id'>): Secret => ({ id: hash(value), label, value });

const MAX_NEW_SECRETS = 500;
/** A secret of this length, such as a private key, is likely to be cut or quoted in part. */
const LONG_SECRET_CHARS = 100;
/** A line of such a key, or a piece of one. It starts after an escaped line break, or the sign of a diff. */
const KEY_PIECE = /(?<!\\)[A-Za-z0-9/][A-Za-z0-9+/=]{15,}/g;

/** A short value, a number or a plain word could turn up elsewhere by chance. */
function isDistinctive({ value }: Secret): boolean {
  if (/^\p{Ll}+$/u.test(value)) return value.length >= 12;
  return value.length >= (/\p{L}/u.test(value) && /\P{L}/u.test(value) ? 6 : 8);
}

export interface Vault {
  /** Printable text with a slot in place of each secret. It comes before any cut, which could hide a secret's shape. */
  conceal(text: string): string;
  /** For text that was concealed before the vault knew all its secrets. One may stand there with nothing to give it away. */
  concealKnown(text: string): string;
  secrets(): Secret[];
}

export function createVault(known: Secret[] = []): Vault {
  const secrets = new Map(known.map((secret) => [secret.value, secret]));

  // The longest goes first, since one may be the start of another.
  const longestFirst = (): Secret[] =>
    [...secrets.values()].filter(isDistinctive).sort((a, b) => b.value.length - a.value.length);
  let distinctive: Secret[] | undefined;

  function keep(value: string, label: string): string {
    if (!secrets.has(value) && secrets.size < known.length + MAX_NEW_SECRETS) {
      secrets.set(value, toSecret({ value, label }));
      distinctive = undefined;
    }
    const secret = secrets.get(value);
    return secret ? slotOf(secret) : MASK;
  }

  function concealKnown(text: string): string {
    distinctive ??= longestFirst();
    const long = distinctive.filter(({ value }) => value.length >= LONG_SECRET_CHARS);
    const present = distinctive.filter(({ value }) => text.includes(value));
    const rest = present.reduce((result, secret) => result.replaceAll(secret.value, slotOf(secret)), text);
    if (long.length === 0) return rest;
    return rest.replace(KEY_PIECE, (piece) => {
      const whole = long.find(({ value }) => value.includes(piece));
      return whole ? keep(piece, whole.label) : piece;
    });
  }

  return {
    conceal: (text) => concealKnown(replaceSecrets(printable(text).replace(SLOT, '[$1]'), keep)),
    concealKnown,
    secrets: () => [...secrets.values()],
  };
}

export const fillSlots = (text: string, fill: (id: string) => string = () => MASK): string =>
  text.replace(SLOT, (_, id: string) => fill(id)).replace(/⟦[0-9a-z]*(?=…)|(?<=…)[0-9a-z]*⟧/g, '');
