import { fitTranscript } from '@baton/brief';
import type { TranscriptPreview } from '@baton/contract';
import type { Message } from '@baton/session';
import { type HandoffRow, type IndexedSession, outlineOf, readMessages } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { expand } from '../../sessions/read-session.ts';
import { sessionSecrets } from '../../sessions/secrets.ts';
import { draftOf, sourceOfHandoff } from './stored-draft.ts';

const isCompaction = (message: Message): boolean => message.kind === 'summary' && message.of === 'compaction';

/** The live context as it was at a message, which may lie before later compactions. */
function liveAsOf({ index }: Baton, source: IndexedSession, upTo: number): Iterable<Message> {
  const lastOf = (view: 'live' | 'history'): number | undefined => outlineOf(index, source, view).runs.at(-1)?.[1];
  if (upTo === lastOf('history')) return readMessages(index, source, 'live');

  const live = [...readMessages(index, source, 'live')];
  if (!live.some((message) => isCompaction(message) && message.n > upTo)) return live.filter(({ n }) => n <= upTo);

  let sinceCompaction: Message[] = [];
  for (const message of readMessages(index, source, 'history', { upTo })) {
    if (isCompaction(message)) sinceCompaction = [];
    sinceCompaction.push(message);
  }
  return sinceCompaction;
}

/** The turns that go before the brief. They end where the draft does, so that what was reviewed is what is sent. */
export function transcriptOf(baton: Baton, handoff: HandoffRow): TranscriptPreview {
  const source = sourceOfHandoff(baton, handoff);
  const { brief, basis } = draftOf(baton, handoff);
  const upTo = basis.lastMessage;
  return fitTranscript({
    live: liveAsOf(baton, source, upTo),
    history: () => readMessages(baton.index, source, 'history', { upTo }),
    wholeOutput: (message) => expand(baton, source, message.n, message.result?.pointer)?.text,
    secrets: sessionSecrets(baton, source),
    budget: handoff.budget,
    briefTokens: brief.tokens,
    maxToolOutput: handoff.maxToolOutput,
  });
}
