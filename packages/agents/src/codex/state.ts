import type { MessageBody, ReadEvent } from '@baton/session';
import { digest } from '../shared/digest.ts';
import type { MessageStep, Step } from './views.ts';

export type Events<Result = void> = Generator<ReadEvent<Step>, Result>;

/** The byte at which a row starts, and its rollout's id if that is not the thread's own. */
export type RowPointer = [offset: number] | [offset: number, rollout: string];

/** A tool message that still lacks its result. */
export type OpenCall = {
  key: string;
  type: 'run' | 'edit' | 'script' | 'subagent' | 'question' | 'other';
  /** The call whose output will end it, or the `process:` or `cell:` in which it went on running. */
  awaits: string;
  /** How to know the event that reports its end: by call id or, inside a script, by a digest of what it does. */
  event?: string;
  /** What a subagent was asked to do, or what the user was asked. */
  about?: string;
  /** It ran past its first output, so its event may come after its last. */
  lingered?: true;
};

export type State = {
  /** The time of the latest row that had one. */
  at: number;
  /** What the next key is derived from. */
  chain: string;
  /** This thread's id, if it is a subagent's. */
  subagent?: string;
  /** The rows are a subagent's copy of its parent's history. */
  inherited: boolean;
  /** Commands end with an event. Some versions write none in the legacy dialect, and migrating adds none. */
  hasEvents: boolean;
  calls: OpenCall[];
  /** The folder of the latest header or turn. */
  cwd?: string;
  /** The opening of the latest prompt. */
  prompt?: number;
  /** A digest of the thread's goal. */
  goal?: string;
  /** The proposed plan that awaits the user's word. It is fresh until their next prompt. */
  plan?: { key: string; isFresh: boolean };
  /** How many prompts since the last reply have yet to be shown by an event. */
  unshown: number;
  /** The latest message, if only an event has given it so far. */
  shown?: { key: string; opening: number; isFirst: boolean };
  /** A review runs in a thread of its own, whose events are shown in this one. */
  isReviewing?: boolean;
};

export const initialState = (id: string, isSubagent: boolean): State => ({
  at: 0,
  chain: id,
  subagent: isSubagent ? id : undefined,
  inherited: false,
  hasEvents: false,
  calls: [],
  unshown: 0,
});

/** A compaction may cut a long message in the middle, so only its opening identifies it. */
const OPENING_CHARS = 48;

/** FNV-1a, because every compaction lists hundreds of messages again and a real hash would cost more than parsing. */
export function openingOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < Math.min(text.length, OPENING_CHARS); at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}

export const keyAfter = (previous: string, kind: MessageBody['kind'], text: string): string =>
  digest(`${previous} ${kind} ${text}`);

/**
 * Each key is derived from the one before it, starting from the id of the turn or, in old files, of the thread.
 * Those ids are the only ones that every version writes, and that a fork's copy keeps. Stored numbers hang on the
 * keys, so what goes into this chain must never change: a message of a new sort is added with `addBeside`.
 */
export function nextKey(state: State, kind: MessageBody['kind'], text: string): string {
  state.chain = keyAfter(state.chain, kind, text);
  return state.chain;
}

export type Traits = Omit<MessageStep, 'type' | 'key'>;

export function* addAt(key: string, state: State, body: MessageBody, traits: Traits = {}): Events<string> {
  yield { kind: 'message', key, body };
  yield { kind: 'step', step: { type: 'message', key, ...traits, ...(state.inherited && { inherited: true }) } };
  return key;
}

export const addMessage = (state: State, body: MessageBody, traits?: Traits): Events<string> =>
  addAt(nextKey(state, body.kind, body.text), state, body, traits);

/** Adds a message without changing the keys of those that follow. */
export const addBeside = (state: State, body: MessageBody): Events<string> =>
  addAt(keyAfter(`beside ${state.chain}`, body.kind, body.text), state, body);
