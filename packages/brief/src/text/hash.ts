import { createHash } from 'node:crypto';

/** Names a piece of text. Stored drafts refer to these names, so this must never change. */
export const hash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 10);
