import type { Turns } from '@baton/contract';
import { oneLine, shorten, type View } from '@baton/session';
import { type IndexedSession, messagesOfKinds } from '@baton/store';
import type { Baton } from '../baton.ts';
import { cleanerOf } from './read-session.ts';

const TURN_CHARS = 160;

export async function turnsOf(baton: Baton, session: IndexedSession, view: View): Promise<Turns> {
  const turns: Turns['turns'] = [];
  const clean = cleanerOf(baton, session);
  for await (const message of messagesOfKinds(baton.index, session, view, ['user', 'notice', 'summary'])) {
    const { n } = message;
    // A subagent's turns are the tasks that its parent gave it.
    const isTask = session.parentKind === 'subagent' && message.kind === 'notice' && message.reason === 'task';
    if (message.kind === 'user' || isTask) {
      turns.push({ n, kind: 'user', text: shorten(oneLine(clean(message.text)), TURN_CHARS) });
    } else if (message.kind === 'summary' && message.of === 'compaction') {
      turns.push({ n, kind: 'compaction', text: '' });
    }
  }
  return { turns };
}
