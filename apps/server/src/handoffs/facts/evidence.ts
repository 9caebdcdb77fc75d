import type { StoredBrief } from '@baton/brief';
import {
  type CitedMessage,
  type Evidence,
  fold,
  type History,
  newScan,
  overviewOf,
  receivedBriefs,
  type Scan,
} from '@baton/brief/facts';
import type { Overview } from '@baton/contract';
import { BatonError } from '@baton/session';
import { type IndexedSession, messageAt, messagePage } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { subagentsOf } from '../../sessions/browse-sessions.ts';
import { sessionSecrets } from '../../sessions/secrets.ts';
import { catchUpLater } from '../../sessions/successors.ts';
import { byTurn, descendantsOf, hasWorked, messagesOf, stretchOf } from './own-work.ts';
import { withoutPickupCommand, withPickups } from './pickups.ts';
import { scanOf } from './scan.ts';

export function noConversation(session: IndexedSession): BatonError {
  return new BatonError(
    'no_conversation',
    `Session ${session.ref} has no conversation, so there is nothing to hand off.`,
    'Run `baton list` to pick another.',
  );
}

/** A message without a `ref` is the first session's. */
function historyFrom(baton: Baton, scan: Scan, sessions: IndexedSession[]): History & Pick<Evidence, 'secrets'> {
  return {
    scan,
    messageAt({ n, ref }) {
      const session = sessions.find((each) => !ref || each.ref === ref);
      return session && withoutPickupCommand(baton, messageAt(baton.index, session, n));
    },
    secrets: sessions.flatMap((session) => sessionSecrets(baton, session)),
  };
}

/** The evidence of some messages alone. It inherits nothing, since whoever asks for it has the rest. */
export const evidenceIn = (baton: Baton, sessions: IndexedSession[], messages: Iterable<CitedMessage>): Evidence =>
  historyFrom(baton, { ...fold(newScan(), messages), briefs: [] }, sessions);

/** What a session's subagents did, leaving out those that were still at work after a time. */
export async function subagentEvidence(
  baton: Baton,
  session: IndexedSession,
  cutOff = Number.POSITIVE_INFINITY,
): Promise<Evidence['subagents']> {
  const finished = subagentsOf(baton, session).filter(({ updatedAt }) => updatedAt <= cutOff);
  return Promise.all(
    finished.map(async (each) => ({
      id: each.id,
      ref: each.ref,
      ...historyFrom(baton, await scanOf(baton, each), [each]),
    })),
  );
}

/** A session with what its successors did, so that a chain has one truth. */
async function chainHistory(baton: Baton, session: IndexedSession): Promise<Evidence> {
  const later = descendantsOf(baton, session)
    .map((link) => stretchOf(baton, link))
    .filter((each) => hasWorked(baton, each));
  if (later.length === 0) return historyFrom(baton, await scanOf(baton, session), [session]);

  const began = Math.min(...later.map((each) => messagesOf(baton, each).next().value?.at ?? 0));
  const page = (offset: number, limit: number): CitedMessage[] =>
    messagePage(baton.index, session, 'history', { offset, limit }).messages;
  let shared = session.messageCount;
  while (shared > 1 && (page(shared - 1, 1)[0]?.at ?? began) >= began) shared--;
  const scan = await scanOf(baton, session, page(shared - 1, 1)[0]?.n);
  fold(scan, byTurn([page(shared, session.messageCount), ...later.map((each) => messagesOf(baton, each))]));
  return historyFrom(baton, { ...scan, briefs: scan.briefs.filter(({ ref }) => !ref) }, [
    session,
    ...later.map((each) => each.session),
  ]);
}

/** The briefs among a session's messages, as far as Baton made them and still has them. */
async function withSentBriefs({ store }: Baton, evidence: Evidence): Promise<Evidence> {
  const stored = receivedBriefs(evidence).flatMap(
    ([{ handoffId }]) => (store.drafts.get(handoffId) as { brief: StoredBrief } | undefined)?.brief ?? [],
  );
  if (stored.length === 0) return evidence;
  const { openDraft, sentBrief } = await import('@baton/brief');
  return {
    ...evidence,
    sentBriefs: new Map(stored.map((brief) => [brief.context.handoffId, sentBrief(openDraft(brief))])),
  };
}

/** What a session, its subagents and its successors did. Up to a message, it is the session as it was then. */
export async function evidenceOf(baton: Baton, session: IndexedSession, upTo?: number): Promise<Evidence> {
  if (upTo === undefined) await catchUpLater(baton, session);
  const stored =
    upTo === undefined
      ? await chainHistory(baton, session)
      : historyFrom(baton, await scanOf(baton, session, upTo), [session]);
  const history = withPickups(baton, session, stored);
  if (!history.scan.hasConversation) throw noConversation(session);
  const cutOff = (upTo !== undefined && history.scan.endedAt) || undefined;
  return withSentBriefs(baton, { ...history, subagents: await subagentEvidence(baton, session, cutOff) });
}

export const overview = async (baton: Baton, session: IndexedSession): Promise<Overview> =>
  overviewOf(withPickups(baton, session, await chainHistory(baton, session)), session.cwd ?? undefined);
