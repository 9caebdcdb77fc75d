import type { Json } from './json.ts';
import type { MessageBody, Pointer, ToolAction, ToolResult } from './message.ts';
import type { SessionMeta } from './session.ts';

/** One session on disk. Finding it takes names and file sizes, and as little of its content as possible. */
export interface Source {
  /** The agent's own id of the session. */
  id: string;
  /** The file to name to the user and to the agent. With `id`, it identifies the source. */
  file: string;
  /** Changes whenever there may be something new to read, and only then. */
  stamp: string;
  modifiedAt: number;
  bytes: number;
  /** Whatever else `parse` needs, such as the other files of the session. */
  detail?: Json;
}

export type Located = { kind: 'source'; source: Source } | { kind: 'unreadable'; file: string; reason: string };

/** The id of the session in a file that was read at this stamp. It saves opening a file whose name does not tell. */
export type KnownId = (file: string, stamp: string) => string | undefined;

/** About how much of a long source lies between two checkpoints. */
export const CHECKPOINT_BYTES = 4 * 1024 * 1024;

/** Raise it when a reader makes something else of the same rows. What an earlier version indexed is then read again. */
export const READER_VERSION = 3;

export type ReadEvent<Step = Json> =
  /** The source was rewritten. Earlier steps and meta are void; messages keep their numbers by key. */
  | { kind: 'restart' }
  /** Adds a message, or replaces the one with that key. A fork's copy of a message has the original's key. */
  | { kind: 'message'; key: string; body: MessageBody }
  /** Completes the tool message with that key, which an earlier pass may have read. Ignored if there is none. */
  | { kind: 'result'; key: string; result: ToolResult; action?: ToolAction }
  /** A small record of structure, such as a parent link or a rewind. Kept in order for `resolve`. */
  | { kind: 'step'; step: Step }
  /** Merged over the meta so far. */
  | { kind: 'meta'; meta: SessionMeta }
  /** A row that could not be used. Rows are counted by reason, so it names the kind of fault and not the place. */
  | { kind: 'skipped'; reason: string }
  /** Everything up to here may be committed, and a later `parse` can start from the cursor. Always comes last too. */
  | { kind: 'checkpoint'; cursor: Json };

/** Message keys in order. A key without a message is ignored. */
export interface Views {
  /** The current branch from its first message, across compactions. */
  history: string[];
  /** What the agent itself would send on resume. */
  live: string[];
}

export interface Resolved extends Views {
  /** The little that `extend` must know about the end of the session. */
  tail: Json;
  /** Why the history is known to be incomplete, such as a missing parent row. */
  warning?: string;
}

/** What a pointer leads to: a whole output or text, and any images. */
export interface Expanded {
  text: string;
  images: { mediaType: string; base64: string }[];
}

/** Turns one agent's storage into messages. Synchronous, because it runs on the indexer's thread or in the CLI. */
export interface Reader<Step = Json> {
  agent: string;
  /** The folders that hold sessions: the agent's own, and its layout inside each extra folder. Some may not exist. */
  roots(extraFolders: string[]): string[];
  /** Whether a path under a root needs watching: true for files that matter and for the folders above them. */
  watches(root: string, path: string): boolean;
  /** Every session under a root or, given a changed path, at least those that still exist and that it can affect. */
  locate(root: string, changedPath?: string, knownId?: KnownId): Iterable<Located>;
  /** Streams what is new since the cursor. It never holds a large file in memory. */
  parse(source: Source, cursor: Json | undefined): Iterable<ReadEvent<Step>>;
  /** A smaller form of the steps between two checkpoints, which is stored in their place. */
  pack?(steps: Step[]): Step[];
  /** Orders all the steps of a session into its views. */
  resolve(steps: Step[]): Resolved;
  /** The keys that new steps append to each view, or undefined if they do more than append. */
  extend(tail: Json, steps: Step[]): Resolved | undefined;
  /**
   * Whether the last turns are missing from this source because the user undid them. Otherwise they count as lost, and
   * stay in the history. `wentOn` says that new messages follow the cut.
   */
  wasRewound?(source: Source, wentOn: boolean): boolean;
  /** Undefined if the source no longer holds it. */
  expand(source: Source, pointer: Pointer): Expanded | undefined;
}
