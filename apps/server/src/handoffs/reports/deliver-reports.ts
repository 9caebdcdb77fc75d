import type { Store } from '@baton/store';

/** What one delivery holds, which is what a hook can pass to Claude Code's model. The rest waits for the next. */
const MAX_DELIVERY_CHARS = 9500;

export interface Delivery {
  text: string;
  /** For when the text turns out not to have reached the agent. */
  takeBack(): void;
}

/** Takes a parent's undelivered messages and reports. Of several processes that ask, only one gets each. */
export function takeReports(store: Store, parentId: string): Delivery | undefined {
  if (store.reports.undelivered(parentId).length === 0) return undefined;
  return store.atomically(() => {
    let chars = 0;
    const taken = store.reports.undelivered(parentId).filter(({ text }, position) => {
      chars += text.length;
      return position === 0 || chars <= MAX_DELIVERY_CHARS;
    });
    if (taken.length === 0) return undefined;
    const ids = taken.map(({ id }) => id);
    store.reports.setDelivered(ids, Date.now());
    return { text: taken.map(({ text }) => text).join('\n\n'), takeBack: () => store.reports.setDelivered(ids, null) };
  });
}
