import type { Message } from '@baton/session';

/** Where a session could have been handed off: the index of each of the user's messages but the first. */
export const cutsOf = (history: Message[]): number[] =>
  history.flatMap(({ kind }, index) => (kind === 'user' ? [index] : [])).slice(1);
