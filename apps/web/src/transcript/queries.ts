import type { Matches, Message, MessagePage, Outline, Turns, View } from '@baton/contract';
import { sessionPath } from '../api/client.ts';
import { type Resource, resource } from '../api/queries.ts';

export const PAGE_MESSAGES = 50;

/** Which messages of which session, and whether their secrets show. */
export interface Reading {
  ref: string;
  view: View;
  reveal: boolean;
}

export const outlineQuery = ({ ref, view }: Reading): Resource<Outline> =>
  resource(['session', ref, 'outline'], `${sessionPath(ref)}/outline`, { view });

export const turnsQuery = ({ ref, view }: Reading): Resource<Turns> =>
  resource(['session', ref, 'turns'], `${sessionPath(ref)}/turns`, { view });

export const pageQuery = ({ ref, view, reveal }: Reading, page: number): Resource<MessagePage> =>
  resource(['session', ref, 'messages'], `${sessionPath(ref)}/messages`, {
    view,
    offset: page * PAGE_MESSAGES,
    limit: PAGE_MESSAGES,
    reveal: reveal || undefined,
  });

export const wholeMessageQuery = ({ ref, reveal }: Reading, n: number): Resource<Message> =>
  resource(['session', ref, 'message', n], `${sessionPath(ref)}/messages/${n}`, { reveal: reveal || undefined });

export const matchesQuery = ({ ref, view, reveal }: Reading, q: string): Resource<Matches> =>
  resource(['session', ref, 'find'], `${sessionPath(ref)}/find`, { q, view, reveal: reveal || undefined });
