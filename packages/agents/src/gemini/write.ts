import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Host, Install, NativeSession, NewSession } from '../agent.ts';
import { lacksFlag } from '../install.ts';
import { jsonLines, writeAtomically } from '../shared/files.ts';
import { folderOfProject, geminiFolder, OWNER_FILE, projectHash } from './folders.ts';
import { guarded } from './prompts.ts';

/** The times are current, because Gemini CLI deletes old sessions when it starts. */
function rowsOf({ title, turns }: NewSession, sessionId: string, cwd: string, now: number): object[] {
  const timeOf = (index: number): string => new Date(now - turns.length + index).toISOString();
  const times = { startTime: timeOf(0), lastUpdated: timeOf(turns.length) };
  return [
    { sessionId, projectHash: projectHash(cwd), ...times, kind: 'main', summary: title.toWellFormed() },
    ...turns.map(({ role, text }, index) => ({
      id: randomUUID(),
      timestamp: timeOf(index),
      ...(role === 'user'
        ? { type: 'user', content: [{ text: guarded(text.toWellFormed()) }] }
        : { type: 'gemini', content: text.toWellFormed() }),
    })),
  ];
}

export async function writeSession(host: Host, session: NewSession, install: Install): Promise<NativeSession> {
  if (lacksFlag(install, '--session-file')) {
    throw new Error('this Gemini CLI is too old to resume a written session; update it');
  }
  const real = realpathSync(session.cwd);
  const root = join(geminiFolder(host), 'tmp');
  const named = folderOfProject(root, process.platform === 'win32' ? real.toLowerCase() : real);
  // Gemini CLI copies a project's older sessions to its named folder only while that is empty. This one goes with them.
  const hashed = join(root, projectHash(real));
  const awaitsUpgrade = existsSync(join(hashed, 'chats')) && !existsSync(named);
  const folder = awaitsUpgrade ? hashed : named;

  // The id is random throughout: when Gemini CLI deletes a file, it deletes all that share the first 8 characters.
  const [id, now] = [randomUUID(), Date.now()];
  const minute = new Date(now).toISOString().slice(0, 16).replace(':', '-');
  const file = join(folder, 'chats', `session-${minute}-${id.slice(0, 8)}.jsonl`);
  const ownerFile = join(folder, OWNER_FILE);
  const firstMade = [folder, ownerFile].find((path) => !existsSync(path));
  session.onNamed?.({ id, file });
  try {
    if (firstMade && !awaitsUpgrade) writeAtomically(ownerFile, real);
    writeAtomically(file, jsonLines(rowsOf(session, id, real, now)));
  } catch (error) {
    if (firstMade && existsSync(firstMade)) rmSync(firstMade, { recursive: true });
    throw error;
  }
  return { id, file };
}
