import { findSessions } from '@baton/store';
import type { Baton } from '../../baton.ts';

/** `baton:` and a reference, `agent:id`, or the start of an agent's own id. */
const SESSION_NAME = /^(?:[a-z]+:[\w-]{4,}|[0-9a-f]{8}[0-9a-f-]*|ses_\w+)$/;
/** One with no digit may as well be a word of the goal. */
const REFERENCE = /^[g-hjkmnp-tv-z][0-9a-hjkmnp-tv-z]{5,}$/;

export interface PickupRequest {
  /** Left out, it is the session that was just cleared, else the last other one in the folder. */
  session?: string;
  goal?: string;
}

/** What the user typed after `/pickup`. */
export function parsePickup({ index }: Baton, words: string): PickupRequest {
  const [, first = '', goal] = /^\s*(\S*)\s*(.*)$/s.exec(words) ?? [];
  if (first === 'last') return { goal };
  const isReference =
    REFERENCE.test(first) && (/\d/.test(first) || findSessions(index, first).some(({ ref }) => ref === first));
  return isReference || SESSION_NAME.test(first) ? { session: first, goal } : { goal: words.trim() };
}
