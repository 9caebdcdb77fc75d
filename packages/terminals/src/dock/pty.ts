import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { followedBy } from '../shared/shell.ts';
import type { Argv, Env } from '../terminal.ts';
import { createScreen, isAnswer } from './screen.ts';

const FIRST_SIZE = { cols: 120, rows: 24 };
const MAX_UNPARSED_CHARS = 1_000_000;
const HANGUP_GRACE_MS = 3000;
const HANGUP_POLL_MS = 25;
/** An operating system command that no terminal uses. */
const END_MARK = 7420;

export type TerminalInput = { kind: 'input'; data: string } | { kind: 'resize'; cols: number; rows: number };

export type TerminalOutput =
  | { kind: 'snapshot'; data: string; cols: number; rows: number }
  | { kind: 'output'; data: string }
  | { kind: 'exit'; exitCode: number };

export interface Attachment {
  receive(input: TerminalInput): void;
  detach(): void;
}

/** A program on a pseudo-terminal, which any number of pages can watch and type into. */
export interface Pty {
  pid: number;
  exitCode(): number | null;
  attach(send: (output: TerminalOutput) => void): Attachment;
  /** Resolves once the program has ended. */
  hangUp(): Promise<void>;
}

/**
 * node-pty drops what it has not yet read when its child exits. So a shell outlives the command, and prints a mark
 * with the exit code after the last of its output.
 */
const withEndMark = (argv: Argv, secret: string): Argv =>
  followedBy(argv, `code=$?; printf '\\033]${END_MARK};${secret};%s\\007' $code; command -p sleep 30; exit $code`);

function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

async function endGroup(pid: number): Promise<void> {
  signalGroup(pid, 'SIGHUP');
  for (let waited = 0; signalGroup(pid, 0); waited += HANGUP_POLL_MS) {
    if (waited >= HANGUP_GRACE_MS) return void signalGroup(pid, 'SIGKILL');
    await sleep(HANGUP_POLL_MS);
  }
}

export function startPty(argv: Argv, cwd: string, env: Env, onExit: () => void): Pty {
  const windows = process.platform === 'win32';
  const secret = randomUUID();
  const [program, ...args] = windows ? argv : withEndMark(argv, secret);
  const child = spawn(program, args, { name: 'xterm-256color', ...FIRST_SIZE, cwd, env });
  const pages = new Set<(output: TerminalOutput) => void>();
  let running = true;
  let markedCode: number | undefined;
  let exitCode: number | null = null;
  let unparsedChars = 0;

  const type = (data: string): void => {
    if (running) child.write(data);
  };
  const { terminal, snapshot } = createScreen(FIRST_SIZE, type);

  terminal.parser.registerOscHandler(END_MARK, (data) => {
    const [given, code] = data.split(';');
    if (given === secret && running) {
      markedCode = Number(code);
      running = false;
      signalGroup(child.pid, 'SIGHUP');
    }
    return true;
  });

  // Pages get output only once the screen has it, so that a snapshot and what follows neither overlap nor leave a gap.
  child.onData((data) => {
    unparsedChars += data.length;
    if (unparsedChars > MAX_UNPARSED_CHARS) child.pause();
    terminal.write(data, () => {
      unparsedChars -= data.length;
      if (unparsedChars === 0) child.resume();
      for (const send of pages) send({ kind: 'output', data });
    });
  });

  const exited = new Promise<void>((resolve) => {
    child.onExit((ending) => {
      running = false;
      terminal.write('', () => {
        exitCode = markedCode ?? (ending.signal ? 128 + ending.signal : ending.exitCode);
        for (const send of pages) send({ kind: 'exit', exitCode });
        onExit();
        resolve();
      });
    });
  });

  function receive(input: TerminalInput): void {
    if (input.kind === 'input') {
      if (!isAnswer(input.data)) type(input.data);
      return;
    }
    terminal.resize(input.cols, input.rows);
    try {
      if (running) child.resize(input.cols, input.rows);
    } catch {
      // The program has just ended, and node-pty has yet to say so.
    }
  }

  return {
    pid: child.pid,
    exitCode: () => exitCode,
    attach(send) {
      send({ kind: 'snapshot', data: snapshot(), cols: terminal.cols, rows: terminal.rows });
      if (exitCode !== null) send({ kind: 'exit', exitCode });
      pages.add(send);
      return { receive, detach: () => void pages.delete(send) };
    },
    async hangUp() {
      if (running && windows) child.kill();
      else if (running) await endGroup(child.pid);
      await exited;
    },
  };
}
