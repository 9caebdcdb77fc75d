import { asFields, asList, type Fields } from '@baton/session';

/** A message's content is a string or a list of blocks. */
export const blocksOf = (content: unknown): Fields[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : asList(content).map(asFields);
