import { hash } from 'node:crypto';

const SAMPLED_CHARS = 256;

/** A short name for a text, for formats whose rows have no lasting id. Long texts go by their start and length. */
export const digest = (text: string, length = 14): string =>
  hash('sha1', `${text.length}:${text.slice(0, SAMPLED_CHARS)}`, 'base64url').slice(0, length);
