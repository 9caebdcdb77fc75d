import type { FileChange, StopReason } from '@baton/session';
import type { Item } from '../item.ts';
import type { Secret } from '../secrets/vault.ts';

/** Raise it whenever the same messages would give other facts, so that cached ones are dropped. */
export const FACTS_VERSION = 6;

/** Ascending message numbers, as inclusive ranges. */
export type Ranges = [first: number, last: number][];

export interface TouchedFile {
  /** As the agent gave it, so one file may be here more than once. `projectFiles` joins them. */
  path: string;
  change?: FileChange['change'];
  /** The session created it, whatever it did with it later. */
  wasAdded?: boolean;
  /** The last message that changed it. */
  changedAt?: number;
  /** False if the conversation only names it. */
  opened: boolean;
  /** The last message that touched it. */
  n: number;
  touches: number;
}

export interface Delegation {
  /** The agent's own id of the subagent's session. */
  id: string;
  n: number;
  description: string;
}

/** What a history says, as plain JSON of bounded size. It depends on the messages alone. */
export interface Facts {
  hasConversation: boolean;
  lastMessage: number;
  startedAt?: number;
  endedAt?: number;
  stop?: StopReason;
  /** The messages of the last turns that came with images. */
  imageMessages: number[];
  /** From the least recently touched. */
  files: TouchedFile[];
  skills: string[];
  delegations: Delegation[];
  /** The last test, build or lint that ran to its end. */
  lastCheck?: { n: number; passed: boolean };
  /** The last time that some other program or script ran without error. */
  lastTrial: number;
  /** Where the last turn starts. */
  lastRequest: number;
  messages: { all: Ranges; user: Ranges };
  items: Item[];
  secrets: Secret[];
}

export function addNumber(ranges: Ranges, n: number): void {
  const last = ranges.at(-1);
  if (last?.[1] === n - 1) last[1] = n;
  else ranges.push([n, n]);
}

export const hasNumber = (ranges: Ranges, n: number): boolean =>
  Number.isInteger(n) && ranges.some(([first, last]) => first <= n && n <= last);
