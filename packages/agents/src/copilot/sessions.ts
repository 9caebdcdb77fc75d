import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { asFields, asString, parseJson, type SessionMeta, type Source } from '@baton/session';
import { CORE_SCHEMA, dump, FAILSAFE_SCHEMA, load } from 'js-yaml';
import type { Host, Install, NativeSession, NewSession, OpenSession } from '../agent.ts';
import { jsonLines, namesIn, readJson, readText, writeAtomically } from '../shared/files.ts';
import { isRunning } from '../shared/processes.ts';
import { failureOf, run, withTemporaryFolder } from '../shared/run.ts';

const IMPORT_TIMEOUT_MS = 120_000;
const LOCK = /^inuse\.(\d+)\.lock$/;

export const copilotFolder = ({ env, home }: Host): string => resolve(home, env.COPILOT_HOME || '.copilot');

const sessionsFolder = (host: Host): string => join(copilotFolder(host), 'session-state');

export const sessionRoots = (host: Host, extraFolders: string[]): string[] => [
  sessionsFolder(host),
  ...extraFolders.flatMap((folder) => [join(folder, '.copilot/session-state'), join(folder, 'session-state')]),
];

/** A name that nobody chose may be no more than a prompt's first words. */
export function chosenName({ file }: Source): SessionMeta {
  try {
    const text = readText(join(dirname(file), 'workspace.yaml')) ?? '';
    const { name, user_named } = asFields(load(text, { schema: FAILSAFE_SCHEMA }));
    return user_named === 'true' ? { title: asString(name) } : {};
  } catch {
    return {};
  }
}

/** A process that was killed stays on the list and leaves its lock behind. */
export const openSessions = (host: Host): OpenSession[] =>
  Object.keys(asFields(readJson(join(copilotFolder(host), 'open-sessions-state.json')))).flatMap((id) =>
    namesIn(join(sessionsFolder(host), id))
      .map((name) => ({ id, pid: Number(LOCK.exec(name)?.[1]) }))
      .filter(({ pid }) => isRunning(pid)),
  );

export const eraseSession = (host: Host, { id }: NativeSession): Promise<void> =>
  rm(join(sessionsFolder(host), id), { recursive: true, force: true });

/** The importer's `--name` does the same, but other users can read a command line. */
function setName(workspaceFile: string, name: string): void {
  const options = { schema: CORE_SCHEMA, lineWidth: -1 };
  const workspace = asFields(load(readFileSync(workspaceFile, 'utf8'), options));
  writeAtomically(workspaceFile, dump({ ...workspace, name, user_named: true }, options));
}

/** Through its own importer, which needs no login. That chooses the id, so nothing can be named beforehand. */
export function writeSession(host: Host, { title, cwd, turns }: NewSession, install: Install): Promise<NativeSession> {
  const timestamp = new Date().toISOString();
  const name = title.toWellFormed();
  const header = { type: 'session', version: 1, externalId: randomUUID(), createdAt: timestamp, cwd, name };
  const messages = turns.map(({ role, text }) => {
    return {
      type: 'message',
      id: randomUUID(),
      timestamp,
      role,
      content: [{ type: 'text', text: text.toWellFormed() }],
    };
  });
  return withTemporaryFolder(async (folder) => {
    const file = join(folder, 'session.jsonl');
    writeFileSync(file, jsonLines([header, ...messages]));
    const options = { cwd, env: host.env, signal: AbortSignal.timeout(IMPORT_TIMEOUT_MS) };
    const finished = await run(install.path, ['sessions', 'import', '--output', 'json', file], options);
    const id = finished.code === 0 && asString(asFields(parseJson(finished.stdout)).sessionId);
    if (!id) throw failureOf(install.path, finished);
    setName(join(sessionsFolder(host), id, 'workspace.yaml'), name);
    return { id, file: join(sessionsFolder(host), id, 'events.jsonl') };
  });
}
