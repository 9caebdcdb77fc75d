import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { OpenSession } from '../agent.ts';
import { findFiles, readText } from '../shared/files.ts';

const isThreadLock = (file: string): boolean => /^[0-9a-f-]{36}\.lock$/.test(basename(file));

/** Process ids by the inode that they hold a lock on. Only Linux tells. */
function lockHolders(): Map<string | undefined, number> | undefined {
  const locks = readText('/proc/locks')?.matchAll(/ (\d+) [0-9a-f]+:[0-9a-f]+:(\d+) /g);
  return locks && new Map([...locks].map(([, pid, inode]) => [inode, Number(pid)]));
}

/** A lock file outlives a Codex that was killed, so where the system says who holds it, that decides. */
export function openSessions(home: string): OpenSession[] {
  const locks = [...findFiles(join(home, 'thread-writer-locks'), 1, isThreadLock)].filter(
    ({ kind }) => kind === 'file',
  );
  const holders = locks.length > 0 ? lockHolders() : undefined;
  return locks.flatMap(({ file }) => {
    const id = basename(file, '.lock');
    if (!holders) return { id };
    const pid = holders.get(statSync(file, { bigint: true, throwIfNoEntry: false })?.ino.toString());
    return pid ? { id, pid } : [];
  });
}
