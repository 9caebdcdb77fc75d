import { receivedBriefs } from '../facts/chain/inherit.ts';
import type { History } from '../facts/reading.ts';
import type { ReceivedCheckout } from '../scan/batons-text.ts';
import { fillSlots, type Vault } from '../secrets/vault.ts';

/** What a portable brief said of its repository, as long as no agent has gone to work on it. */
export function receivedCheckout(history: History, vault: Vault): ReceivedCheckout | undefined {
  const [brief, mark] = receivedBriefs(history).at(-1) ?? [];
  if (!brief?.checkout || !mark || history.scan.turns.some(({ turn, calls }) => turn >= mark.turn && calls > 0)) {
    return undefined;
  }
  const { notes, diff } = brief.checkout;
  const masked = (text: string): string => fillSlots(vault.conceal(text));
  return { notes: notes.map(masked), diff: diff && masked(diff) };
}
