import { randomInt } from 'node:crypto';
import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Host, Install, NativeSession, NewSession } from '../agent.ts';
import { failureOf, type RunOptions, run, withTemporaryFolder } from '../shared/run.ts';
import { type ModelName, startingModel } from './config.ts';
import { databaseFile } from './folders.ts';

const IMPORT_TIMEOUT_MS = 120_000;
const ID_ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const ID_RANDOM_CHARS = 14;

/** OpenCode's own interface falls back to its default when it does not know a session's model. */
const UNKNOWN_MODEL: ModelName = { providerID: 'baton', modelID: 'transcript' };

/** OpenCode orders by id in places, so the time in them must be its own: ascending, but descending for sessions. */
function newId(prefix: 'ses' | 'msg' | 'prt', time: number): string {
  const ticks = BigInt(time) * 4096n + 1n;
  const stamp = BigInt.asUintN(48, prefix === 'ses' ? ~ticks : ticks);
  const random = Array.from({ length: ID_RANDOM_CHARS }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]);
  return `${prefix}_${stamp.toString(16).padStart(12, '0')}${random.join('')}`;
}

export const sessionInfo = (id: string, title: string, install: Install, created: number): object => ({
  id,
  slug: 'handoff',
  title,
  version: install.version ?? '1.0.0',
  time: { created, updated: Date.now() },
});

function messagesOf({ turns, cwd }: NewSession, sessionID: string, model: ModelName, start: number): object[] {
  const ids = turns.map((_, index) => newId('msg', start + index));
  return turns.map(({ role, text }, index) => {
    const [id, created] = [ids[index], start + index];
    const common = { id, sessionID, role, agent: 'build' };
    const reply = {
      parentID: ids[index - 1],
      time: { created, completed: created },
      ...model,
      mode: 'build',
      path: { cwd, root: cwd },
      cost: 0,
      tokens: { input: 0, output: 0, reasoning: 0, cache: { read: 0, write: 0 } },
      finish: 'stop',
    };
    return {
      info: { ...common, ...(role === 'user' ? { time: { created }, model } : reply) },
      parts: [{ id: newId('prt', created), sessionID, messageID: id, type: 'text', text: text.toWellFormed() }],
    };
  });
}

/** The session takes its project and folder from where the import runs. */
export function importSession(exported: object, install: Install, options: RunOptions): Promise<void> {
  return withTemporaryFolder(async (folder) => {
    const file = join(folder, 'session.json');
    writeFileSync(file, JSON.stringify(exported), { mode: 0o600 });
    const finished = await run(install.path, ['import', file], options);
    if (finished.code !== 0 || !finished.stdout.includes('Imported session')) throw failureOf(install.path, finished);
  });
}

export async function eraseSession(host: Host, { id }: NativeSession, install: Install): Promise<void> {
  const options = { cwd: host.home, env: host.env, signal: AbortSignal.timeout(IMPORT_TIMEOUT_MS) };
  await run(install.path, ['session', 'delete', id], options);
}

export async function writeSession(host: Host, session: NewSession, install: Install): Promise<NativeSession> {
  const cwd = realpathSync(session.cwd);
  // With a time in the future, OpenCode would take the next prompt for an answered one.
  const start = Date.now() - session.turns.length;
  const id = newId('ses', start);
  const exported = {
    info: sessionInfo(id, session.title.toWellFormed(), install, start),
    messages: messagesOf({ ...session, cwd }, id, startingModel(host, cwd, session.model) ?? UNKNOWN_MODEL, start),
  };
  const options = (): RunOptions => ({ cwd, env: host.env, signal: AbortSignal.timeout(IMPORT_TIMEOUT_MS) });
  const named = { id, file: databaseFile(host) };
  session.onNamed?.(named);
  try {
    await importSession(exported, install, options());
  } catch (error) {
    // An import that stops halfway keeps what it has written.
    await eraseSession(host, named, install).catch(() => {});
    throw error;
  }
  return named;
}
