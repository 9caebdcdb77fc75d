import { oneLine, shorten } from '@baton/session';
import type { HandoffRow, ReportRow, Store } from '@baton/store';
import { safeText } from '../../sessions/safe-text.ts';

/** A report has to fit in a hook's reply. The parent wrote these, so their start is enough. */
const NAMED_CHARS = 800;

export function messageChild(store: Store, handoff: HandoffRow, message: string): void {
  store.reports.add({ handoffId: handoff.id, kind: 'to-child', ending: null, text: safeText(message) });
}

export const waitingForChild = (store: Store, handoffId: string): ReportRow[] =>
  store.reports.of(handoffId).filter(({ kind, deliveredAt }) => kind === 'to-child' && deliveredAt === null);

/** Takes as many of the parent's messages as fit, oldest first. Of several processes that ask, only one gets each. */
export function takeForChild(store: Store, handoffId: string, maxChars: number): string | undefined {
  return store.atomically(() => {
    const texts: string[] = [];
    for (const { id, text } of waitingForChild(store, handoffId)) {
      const message = `Message from the agent that handed you this work (${handoffId}):\n${text}`;
      if ([...texts, message].join('\n\n').length > maxChars) break;
      store.reports.setDelivered([id], Date.now());
      texts.push(message);
    }
    return texts.join('\n\n') || undefined;
  });
}

/** A paragraph for the child's report, if it missed any of its parent's messages. */
export function neverDelivered(store: Store, handoffId: string): string[] {
  const missed = waitingForChild(store, handoffId);
  const lines = missed.map(({ text }) => `- ${shorten(oneLine(text), Math.ceil(NAMED_CHARS / missed.length))}`);
  return missed.length > 0 ? [['It never got these messages of yours:', ...lines].join('\n')] : [];
}
