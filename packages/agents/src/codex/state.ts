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
};

export const initialState = (id: string, isSubagent: boolean): State => ({
  at: 0,
  chain: id,
  subagent: isSubagent ? id : undefined,
  inherited: false,
  hasEvents: false,
  calls: [],
});

/**
 * Each key is derived from the one before it, starting from the id of the turn or, in old files, of the thread.
 * Those ids are the only ones that every version writes, and that a fork's copy keeps.
 */
export function* addMessage(
  state: State,
  body: MessageBody,
  traits: Omit<MessageStep, 'type' | 'key'> = {},
): Events<string> {
  const key = digest(`${state.chain} ${body.kind} ${body.text}`);
  state.chain = key;
  yield { kind: 'message', key, body };
  yield { kind: 'step', step: { type: 'message', key, ...traits, ...(state.inherited && { inherited: true }) } };
  return key;
}
