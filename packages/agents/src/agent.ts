import type { Fields, Reader, Turn } from '@baton/session';
import type { Hooks } from './hooks.ts';

export type Env = Record<string, string | undefined>;

export interface ReadOnlyDatabase {
  prepare(sql: string): { all(...values: unknown[]): unknown[]; iterate(...values: unknown[]): Iterable<unknown> };
  close(): unknown;
}

/** The machine as an agent sees it. Nothing in this package reads `process.env`. */
export interface Host {
  env: Env;
  home: string;
  openDatabase(file: string): ReadOnlyDatabase;
}

export interface Install {
  path: string;
  version: string | undefined;
  /** Its `--help`, so that only flags that this version has are used. */
  help: string;
}

/** A session in its agent's own store. */
export interface NativeSession {
  id: string;
  file: string;
}

/** A program and its arguments, by absolute paths. */
export type Argv = [program: string, ...args: string[]];

export type Opening =
  | { kind: 'new'; prompt: string; title: string }
  /** `prompt` is given only to an agent with `resumeTakesPrompt`. */
  | { kind: 'resume'; session: NativeSession; prompt?: string }
  | { kind: 'fork'; session: NativeSession };

export interface CommandRequest {
  opening: Opening;
  /** A new session's prompt is left for the user to send. Only for an agent with `holdsPrompt`. */
  unsent?: boolean;
  cwd: string;
  model?: string;
  effort?: string;
  /** A folder outside the project that the agent must be able to read without asking. */
  readableFolder?: string;
  /** An MCP server to offer for this run, where the agent allows that, with the tools that need no permission. */
  mcp?: { argv: Argv; tools: string[] };
  /** A private folder for any file that the command needs. */
  runFolder: string;
  extraArgs: string[];
}

export interface AgentCommand {
  args: string[];
  env?: Record<string, string>;
  /** For its standard input, in place of the terminal. */
  input?: string;
  /** The id of the session that will run, where it is known beforehand. */
  sessionId?: string;
  /** What was asked for that this agent or version cannot do. */
  warnings?: string[];
}

export interface NewSession {
  title: string;
  cwd: string;
  /** The model that will continue it, for an agent that goes by the session and not by its flag on resume. */
  model?: string;
  /** They alternate, from a user turn to an assistant turn, and none is empty. */
  turns: Turn[];
  /** Hears where it will be before any of it is written, so that a write that is killed can be undone. */
  onNamed?(session: NativeSession): void;
}

/** A question for the agent's model, asked with the user's login, no tool that writes and no session left behind. */
export interface HeadlessRequest {
  prompt: string;
  model?: string;
  /** Ask inside a throwaway fork of this session, which stays byte-identical. */
  fork?: NativeSession & { cwd: string };
  /** Aborting ends the process. */
  signal: AbortSignal;
}

export interface HeadlessReply {
  text: string;
  usage?: { inputTokens: number; outputTokens: number };
}

/** A change to one configuration file. Both functions throw if they cannot parse the text. */
export interface ConfigEdit {
  file: string;
  purpose: string;
  /** The text with Baton added. Adding twice equals adding once. */
  add(text: string | undefined): string;
  /** The text with Baton taken out, or undefined if the file is Baton's own. */
  remove(text: string): string | undefined;
}

export interface OpenSession {
  id: string;
  pid?: number;
}

/** A running agent that does not say which session it has open. */
export interface OpenFolder {
  pid: number;
  cwd: string;
  startedAt: number;
}

/** Everything that Baton knows about one agent. Only reading and starting are required; Baton offers what it has. */
export interface Agent {
  name: string;
  /** Its program, where that has another name. */
  program?: string;
  /** The user named its program in Settings. That is never run to ask for its version or flags. */
  isOwnCommand?: boolean;
  label: string;
  /** A CSS colour for its mark in the dashboard. */
  color: string;
  installCommand: string;
  /** What to know before installing it. */
  installNote?: string;
  /** Values for its effort flag; none if it has no such flag. */
  efforts: string[];
  /** The project files that it loads as instructions, the preferred one first. */
  instructionFiles: [string, ...string[]];
  /** Whether `@path` in a prompt attaches that file. */
  attachesPaths: boolean;
  /** The openings that `command` takes besides `new`. Without one, Baton continues the session in a new one. */
  reopens?: ('resume' | 'fork')[];
  /** Whether an interactive resume can safely be given a prompt. */
  resumeTakesPrompt?: boolean;
  /**
   * It takes a prompt only on its command line, which other users can read. So a brief is written as a session's last
   * turn, and that is resumed with `START_PROMPT`. It needs `write` and `resumeTakesPrompt`.
   */
  takesBriefAsSession?: boolean;
  /** It can start with text in its prompt, unsent. */
  holdsPrompt?: boolean;
  /** Variables that move its folders. A launch in another pane must carry them along. */
  folderVariables: string[];
  /** Variables that it sets for its tools. A launched agent must not inherit them. */
  sessionVariables: string[];
  reader: Reader;
  /** The sessions that are open right now, as far as the agent leaves a trace of that. */
  openSessions?(): OpenSession[];
  /** Where it is running, for an agent whose trace may miss a session. Each process is taken to have the session that was last written there. */
  openFolders?(): OpenFolder[];
  /** Whether a process with this environment runs inside the agent, and in which session if the agent says. */
  caller?(env: Env): { id: string | undefined } | undefined;
  /** The session that an MCP call came from, for an agent that names it in the call's `_meta`. */
  mcpCaller?(meta: Fields): string | undefined;
  /** Whether these are the arguments of a background process that runs its sessions for several terminals. */
  isSharedServer?(argv: string[]): boolean;
  /** The arguments that start it interactively. */
  command(request: CommandRequest, install: Install): AgentCommand;
  /** Adds a session to its store: all of it, or nothing. It needs `resume` among `reopens`. */
  write?(session: NewSession, install: Install): Promise<NativeSession>;
  /** Takes out a session that `write` added and nobody has used. It need not be there. */
  erase?(session: NativeSession, install: Install): Promise<void>;
  headless?(request: HeadlessRequest, install: Install): Promise<HeadlessReply>;
  /** What `baton setup` changes. `baton` is the command that runs Baton's CLI. */
  setup?(baton: Argv): ConfigEdit[];
  hooks?: Hooks;
}
