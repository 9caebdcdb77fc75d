import type { Fields, Json } from '@baton/session';

/** Set while Baton asks an agent a question, so that its hooks stay out of it. */
export const HEADLESS_VARIABLE = 'BATON_HEADLESS';

export type CommandName = 'handoff' | 'complete' | 'tell-main' | 'pickup';

export type Happening =
  /** A prompt is about to go to the model. */
  | { kind: 'prompt' }
  /** The user typed one of Baton's commands, and the model has not seen it yet. */
  | { kind: 'command'; name: CommandName; words: string }
  /** The agent is about to go on by itself, because its usage limit has reset. */
  | { kind: 'continuation' }
  /** With `canGoOn`, context in the reply makes the model take another turn. */
  | { kind: 'turn-end'; canGoOn?: boolean }
  /** The history has just been summarised. With `untilPrompt`, context in the reply lasts only until the next prompt. */
  | { kind: 'compacted'; untilPrompt?: true }
  /** The user is leaving the session for an empty one, which then gets `cleared`. */
  | { kind: 'clearing' | 'cleared' }
  /** `resetsAt` comes from an agent that does not record it in the session. */
  | { kind: 'limit'; resetsAt?: number };

/** What happened in a session, whatever its agent calls that. */
export type HookEvent = Happening & {
  sessionId: string;
  /** Where the session is stored, which saves looking for it. */
  file?: string;
};

export interface HookReply {
  /** For the model. It is never stored as the user's words. */
  context?: string;
  /** For the user. */
  notice?: string;
  /** The prompt must not reach the model. `notice` says why. */
  stop?: true;
  /** The session's work is over. An agent that can be told to quit does. */
  quit?: true;
}

/** How an agent talks to `baton hook`, which `setup` has it run. */
export interface Hooks {
  /** Undefined for an event that is none of Baton's business. */
  read(payload: Fields): HookEvent | undefined;
  /** What to print in answer to that payload. */
  write(reply: HookReply, payload: Fields): Json;
  /** The most context that reaches the model whole. */
  maxContextChars: number;
  /** What the user types before the name of a command. */
  commandPrefix: string;
  /** Its commands are Baton's own code, and have no prompt to fall back on. */
  runsCommandsItself?: true;
  /** It shows no reply at a limit, so the notice goes to its terminal. */
  muteAtLimit?: true;
  /** It takes no command at a limit until the user ends the turn with Esc. */
  busyAtLimit?: true;
  /** What happens without a hook being run. Baton has to find that out from the session. */
  unreported?: Happening['kind'][];
}
