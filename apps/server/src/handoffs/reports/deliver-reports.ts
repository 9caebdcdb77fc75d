import type { Store } from '@baton/store';

/** What one delivery holds, which is what any agent takes from a hook: some count bytes. The rest waits for the next. */
const MAX_DELIVERY_BYTES = 9500;

export interface Delivery {
  ids: number[];
  text: string;
}

/** The messages and reports that a parent is to get next. Looking does not take them. */
export function nextDelivery(store: Store, parentId: string): Delivery | undefined {
  let bytes = 0;
  const next = store.reports.undelivered(parentId).filter(({ text }, position) => {
    bytes += Buffer.byteLength(text);
    return position === 0 || bytes <= MAX_DELIVERY_BYTES;
  });
  if (next.length === 0) return undefined;
  return { ids: next.map(({ id }) => id), text: next.map(({ text }) => text).join('\n\n') };
}

/** Takes them, for an agent that is asking. Of several processes that ask, only one gets each. */
export function takeReports(store: Store, parentId: string): Delivery | undefined {
  if (!nextDelivery(store, parentId)) return undefined;
  return store.atomically(() => {
    const delivery = nextDelivery(store, parentId);
    if (delivery) store.reports.setDelivered(delivery.ids, Date.now());
    return delivery;
  });
}
