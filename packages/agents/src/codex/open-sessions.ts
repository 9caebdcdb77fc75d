import { basename, join } from 'node:path';
import type { OpenSession } from '../agent.ts';
import { findFiles } from '../shared/files.ts';
import { processTable } from '../shared/process-table.ts';

const isThreadLock = (file: string): boolean => /^[0-9a-f-]{36}\.lock$/.test(basename(file));

/** A lock file outlives its Codex, so only one that a process holds counts. */
export function openSessions(home: string, table = processTable): OpenSession[] {
  const locks = [...findFiles(join(home, 'thread-writer-locks'), 1, isThreadLock)].flatMap(({ kind, file }) =>
    kind === 'file' ? file : [],
  );
  if (locks.length === 0) return [];
  return [...table.holders(locks)].map(([file, pid]) => ({ id: basename(file, '.lock'), pid }));
}
