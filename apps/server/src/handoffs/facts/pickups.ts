import type { StoredBrief } from '@baton/brief';
import type { Evidence, Scan } from '@baton/brief/facts';
import type { Message } from '@baton/session';
import { type IndexedSession, messageAt as storedMessage } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { pickedUpAfter } from '../../sessions/lineage.ts';
import { parsePickup } from '../request/pickup-words.ts';

type Mark = Scan['briefs'][number];

const PICKUP_COMMAND = /^[/$]pickup(?:\s|$)/;

/** The command and the name of a session are said to Baton. Only the goal after them is asked of the agent. */
export function withoutPickupCommand(baton: Baton, message: Message | undefined): Message | undefined {
  if (message?.kind !== 'user' || !PICKUP_COMMAND.test(message.text)) return message;
  return { ...message, text: parsePickup(baton, message.text.replace(PICKUP_COMMAND, '')).goal ?? '' };
}

/**
 * A brief that a session picked up is in none of its messages. This puts it in place of the user's `/pickup`, as if
 * they had pasted it. Where the model asked for the brief, it stands beside that turn, under the handoff's id.
 */
export function withPickups(baton: Baton, session: IndexedSession, evidence: Evidence): Evidence {
  const { store } = baton;
  const { scan, messageAt } = evidence;
  const pickups = store.handoffs.into(session).flatMap((handoff): { mark: Mark; text: string }[] => {
    const after = pickedUpAfter(baton, handoff);
    if (after === undefined || after >= scan.lastMessage) return [];
    const text = (store.drafts.get(handoff.id) as { brief: StoredBrief } | undefined)?.brief.text ?? '';
    const asking = scan.turns.find(({ n, ref }) => !ref && n > after) ?? scan.turns.at(-1);
    const { n = 0, position = 0, turn = 0 } = asking ?? {};
    const isCommand = PICKUP_COMMAND.test(storedMessage(baton.index, session, n)?.text ?? '');
    return [{ mark: { n, position, turn, ...(!isCommand && { ref: handoff.id }) }, text }];
  });
  if (pickups.length === 0) return evidence;
  const briefs = [...scan.briefs, ...pickups.map(({ mark }) => mark).reverse()].sort((a, b) => a.position - b.position);
  return {
    ...evidence,
    scan: { ...scan, briefs },
    messageAt(source) {
      const pickup = pickups.find(({ mark }) => mark.n === source.n && mark.ref === source.ref);
      return pickup
        ? { kind: 'user', n: source.n, at: messageAt(source)?.at ?? 0, text: pickup.text }
        : messageAt(source);
    },
  };
}
