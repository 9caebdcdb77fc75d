import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Turn } from '@baton/session';
import type { Host, NativeSession, NewSession } from '../agent.ts';
import { jsonLines, writeAtomically } from '../shared/files.ts';
import { projectFolder, sessionFileName } from './folders.ts';

/** The provider and model of replies that no model of pi's wrote. */
export const IMPORTED = 'import';

const NO_TOKENS = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

/** pi's TUI crashes on a reply without `usage`. */
const REPLY_FIELDS = {
  api: IMPORTED,
  provider: IMPORTED,
  model: IMPORTED,
  usage: { ...NO_TOKENS, totalTokens: 0, cost: { ...NO_TOKENS, total: 0 } },
  stopReason: 'stop',
};

const entryId = (index: number): string => (index + 1).toString(16).padStart(8, '0');

const messageEntry = ({ role, text }: Turn, timestamp: number): object => ({
  type: 'message',
  message: {
    role,
    content: [{ type: 'text', text: text.toWellFormed() }],
    ...(role === 'assistant' && REPLY_FIELDS),
    timestamp,
  },
});

export function writeSession(host: Host, { title, cwd, turns, onNamed }: NewSession): NativeSession {
  const id = randomUUID();
  const now = new Date();
  const timestamp = now.toISOString();
  const realCwd = realpathSync(cwd);
  const entries = [
    { type: 'session_info', name: title.toWellFormed() },
    ...turns.map((turn) => messageEntry(turn, now.getTime())),
  ].map((entry, index) => ({ ...entry, id: entryId(index), parentId: index ? entryId(index - 1) : null, timestamp }));

  const file = join(projectFolder(host, realCwd), sessionFileName(id, now));
  onNamed?.({ id, file });
  writeAtomically(file, jsonLines([{ type: 'session', version: 3, id, timestamp, cwd: realCwd }, ...entries]));
  return { id, file };
}
