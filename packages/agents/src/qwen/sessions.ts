import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Host, Install, NativeSession, NewSession, OpenSession } from '../agent.ts';
import { jsonLines, writeAtomically } from '../shared/files.ts';
import { sessionsInPidFiles } from '../shared/processes.ts';

const inHome = (path: string, { home }: Host): string => resolve(home, path.replace(/^~(?=$|[\\/])/, '.'));

export const qwenFolder = (host: Host): string => inHome(host.env.QWEN_HOME || '.qwen', host);

const projectsFolder = (host: Host): string =>
  join(inHome(host.env.QWEN_RUNTIME_DIR || qwenFolder(host), host), 'projects');

export const sessionRoots = (host: Host, extraFolders: string[]): string[] => [
  projectsFolder(host),
  ...extraFolders.flatMap((folder) => [join(folder, '.qwen/projects'), join(folder, 'projects')]),
];

/** Qwen Code looks for a session only under the real path of the folder that it runs in. */
export const sessionFile = (host: Host, realCwd: string, id: string): string =>
  join(projectsFolder(host), realCwd.replace(/[^a-zA-Z0-9]/g, '-'), 'chats', `${id}.jsonl`);

export const openSessions = (host: Host): OpenSession[] => sessionsInPidFiles(join(qwenFolder(host), 'sessions'));

export function writeSession(host: Host, { title, cwd, turns, onNamed }: NewSession, install: Install): NativeSession {
  const id = randomUUID();
  const common = {
    sessionId: id,
    timestamp: new Date().toISOString(),
    cwd: realpathSync(cwd),
    version: install.version ?? 'unknown',
  };
  const records = [
    ...turns.map(({ role, text }) => ({
      type: role,
      message: { role: role === 'user' ? 'user' : 'model', parts: [{ text: text.toWellFormed() }] },
    })),
    {
      type: 'system',
      subtype: 'custom_title',
      systemPayload: { customTitle: title.toWellFormed(), titleSource: 'manual' },
    },
  ].map((record) => ({ uuid: randomUUID(), ...common, ...record }));
  const file = sessionFile(host, common.cwd, id);
  onNamed?.({ id, file });
  writeAtomically(
    file,
    jsonLines(records.map((record, index) => ({ ...record, parentUuid: records[index - 1]?.uuid ?? null }))),
  );
  return { id, file };
}
