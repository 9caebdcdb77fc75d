import { randomUUID } from 'node:crypto';
import { BatonError } from '@baton/session';
import { DOCK_TAB_VARIABLE, withoutPane } from '../registry.ts';
import { requireFolder } from '../shared/folder.ts';
import type { Argv, Env } from '../terminal.ts';
import { type Attachment, type Pty, startPty, type TerminalOutput } from './pty.ts';

export type { Attachment, TerminalInput, TerminalOutput } from './pty.ts';

export interface Tab<Label> {
  id: string;
  label: Label;
  /** The leader of its process group. */
  pid: number;
  /** Null while it runs. */
  exitCode: number | null;
}

/** The terminals in the page. They live in the server, so they outlast any page. */
export interface Dock<Label> {
  open(request: { argv: Argv; cwd: string; env: Env; label: Label }): Tab<Label>;
  list(): Tab<Label>[];
  /** Sends a snapshot, then everything that follows it. */
  attach(id: string, send: (output: TerminalOutput) => void): Attachment;
  /** Hangs up on its program and removes the tab. */
  close(id: string): void;
  /** Resolves once every program has ended. */
  closeAll(): Promise<void>;
}

interface Entry<Label> {
  id: string;
  label: Label;
  pty: Pty;
}

function describe<Label>({ id, label, pty }: Entry<Label>): Tab<Label> {
  return { id, label, pid: pty.pid, exitCode: pty.exitCode() };
}

export function createDock<Label>(onChange: () => void): Dock<Label> {
  const entries = new Map<string, Entry<Label>>();
  const closing = new Set<Promise<void>>();

  function find(id: string): Pty {
    const entry = entries.get(id);
    if (!entry) throw new BatonError('terminal_not_found', 'That terminal has been closed.');
    return entry.pty;
  }

  function close(id: string): void {
    const ended: Promise<void> = find(id)
      .hangUp()
      .then(() => void closing.delete(ended));
    closing.add(ended);
    entries.delete(id);
    onChange();
  }

  return {
    open({ argv, cwd, env, label }) {
      requireFolder(cwd);
      const id = randomUUID();
      const inside = { ...withoutPane(env), COLORTERM: 'truecolor', [DOCK_TAB_VARIABLE]: id };
      const defined = Object.fromEntries(Object.entries(inside).filter(([, value]) => value !== undefined));
      const entry = { id, label, pty: startPty(argv, cwd, defined, onChange) };
      entries.set(id, entry);
      onChange();
      return describe(entry);
    },
    list: () => [...entries.values()].map(describe),
    attach: (id, send) => find(id).attach(send),
    close,
    async closeAll() {
      for (const id of entries.keys()) close(id);
      await Promise.all(closing);
    },
  };
}
