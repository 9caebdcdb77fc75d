import type { Unsaved } from './typing.ts';

// Each page keeps its unsaved text in a slot of its own in local storage, and holds a lock of the slot's name for as
// long as it lives. Whoever is granted that lock next knows that the page is gone, and takes the text over.

/** The page before a reload may take a moment to let go. One that holds on longer is still open. */
const RELEASE_MS = 3000;

const slotPrefix = (draftId: string): string => `baton.unsaved.${draftId}`;

/** Opens this page's slot for a draft, and returns what writes to it. */
export function openSlot(draftId: string): (unsaved: Unsaved | null) => void {
  const slot = `${slotPrefix(draftId)}.${crypto.randomUUID()}`;
  navigator.locks.request(slot, () => new Promise(() => {}));
  return (unsaved) => {
    try {
      if (unsaved) localStorage.setItem(slot, JSON.stringify(unsaved));
      else localStorage.removeItem(slot);
    } catch {
      // A full storage must not stop the text from reaching the server.
    }
  };
}

/** Hands over what pages that have closed left unsaved. */
export function inheritSlots(draftId: string, recover: (unsaved: Unsaved) => Promise<void>): void {
  const slots = Object.keys(localStorage).filter((key) => key.startsWith(slotPrefix(draftId)));
  const signal = AbortSignal.timeout(RELEASE_MS);
  async function inherit(slot: string): Promise<void> {
    const left = localStorage.getItem(slot);
    if (left) await recover(JSON.parse(left));
    localStorage.removeItem(slot);
  }
  // A slot that cannot be taken over stays as it is.
  Promise.allSettled(slots.map((slot) => navigator.locks.request(slot, { signal }, () => inherit(slot))));
}
