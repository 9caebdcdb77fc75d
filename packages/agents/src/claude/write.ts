import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Host, NativeSession, NewSession } from '../agent.ts';
import { jsonLines, writeAtomically } from '../shared/files.ts';
import { configFolder, projectFolderName } from './folders.ts';

/** Rows name no model, since a resume would restore it from them. */
export function writeSession(host: Host, { title, cwd, turns, onNamed }: NewSession): NativeSession {
  const sessionId = randomUUID();
  // On macOS, and only there, Claude Code composes accents before it names the project's folder.
  const realCwd = process.platform === 'darwin' ? realpathSync(cwd).normalize('NFC') : realpathSync(cwd);
  const uuids = turns.map(() => randomUUID());
  const startedAt = Date.now() - turns.length;
  const rows = turns.map(({ role, text }, index) => ({
    type: role,
    uuid: uuids[index],
    parentUuid: uuids[index - 1] ?? null,
    isSidechain: false,
    timestamp: new Date(startedAt + index).toISOString(),
    sessionId,
    cwd: realCwd,
    message: { role, content: role === 'user' ? text.toWellFormed() : [{ type: 'text', text: text.toWellFormed() }] },
  }));

  const folder = host.env.CLAUDE_CODE_PROJECT_DIR_NAME || projectFolderName(realCwd);
  const file = join(configFolder(host), 'projects', folder, `${sessionId}.jsonl`);
  onNamed?.({ id: sessionId, file });
  writeAtomically(file, jsonLines([...rows, { type: 'custom-title', customTitle: title, sessionId }]));
  return { id: sessionId, file };
}
