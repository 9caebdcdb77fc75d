import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { asFields, asString } from '@baton/session';
import which from 'which';
import type { Agent, Host, Install } from './agent.ts';
import { readJson, writeAtomically } from './shared/files.ts';
import { run } from './shared/run.ts';

const PROBE_TIMEOUT_MS = 20_000;

export const programOf = (agent: Agent): string => agent.program ?? agent.name;

export function findProgram(agent: Agent, host: Host): string | undefined {
  const found = host.env.PATH && which.sync(programOf(agent), { path: host.env.PATH, nothrow: true });
  // PATH may hold a relative folder, and the agent is started in another.
  return found ? resolve(found) : undefined;
}

async function probe(path: string, flag: string, host: Host): Promise<string> {
  const options = { cwd: host.home, env: host.env, signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) };
  const finished = await run(path, [flag], options).catch(() => undefined);
  return finished?.code === 0 ? finished.stdout + finished.stderr : '';
}

/** Asks a program for its version and flags. That takes seconds, so the answer is kept until the program changes. */
export async function inspectInstall(agent: Agent, path: string, host: Host, cacheFolder: string): Promise<Install> {
  const { size, mtimeMs, ctimeMs } = statSync(path);
  // A version manager's shim stays the same when the program behind it changes, so the answer also expires daily.
  const stamp = [path, size, mtimeMs, ctimeMs, new Date().toDateString()].join(':');
  const cacheFile = join(cacheFolder, `${agent.name}.json`);
  const cached = asFields(readJson(cacheFile));
  if (cached.stamp === stamp) return { path, version: asString(cached.version), help: asString(cached.help) ?? '' };

  const [versionText, help] = await Promise.all([probe(path, '--version', host), probe(path, '--help', host)]);
  const version = /\d+\.\d+\.\d+/.exec(versionText)?.[0];
  try {
    if (help) writeAtomically(cacheFile, JSON.stringify({ stamp, version, help }));
  } catch {
    // The data folder is read-only inside an agent's sandbox.
  }
  return { path, version, help };
}

export const hasFlag = (install: Install, flag: string): boolean => install.help.split(/[\s,=|[\]]+/).includes(flag);

/** An empty help text means that the program did not answer in time, not that it has no flags. */
export const lacksFlag = (install: Install, flag: string): boolean => install.help !== '' && !hasFlag(install, flag);
