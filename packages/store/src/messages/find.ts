import type { Message, View } from '@baton/session';
import type { Index } from '../open-index.ts';
import { readMessages } from './read.ts';
import { textOf } from './text.ts';

const diffOf = (message: Message): string =>
  message.kind === 'tool' && message.action.type === 'edit' ? message.action.diff : '';

/** The numbers of a view's messages that hold the text, in any case. Like a browser's Find, it matches mid-word. */
export function findInSession(index: Index, session: { rowId: number }, view: View, text: string): number[] {
  const wanted = text.trim().toLowerCase();
  const matches: number[] = [];
  if (wanted === '') return matches;
  for (const message of readMessages(index, session, view)) {
    if ([textOf(message), diffOf(message)].some((part) => part.toLowerCase().includes(wanted))) matches.push(message.n);
  }
  return matches;
}
