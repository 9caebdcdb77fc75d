import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

/** Recorded sessions. They are other people's data, so they are not part of this repository. */
export const SHARED = resolve(ROOT, '../shared');

/** Where `scripts/install-agents.sh` put the pinned agents. An agent from `PATH` is never run. */
export const AGENTS_DIR = process.env.BATON_TEST_AGENTS ?? join(homedir(), '.cache/baton-test/agents');

export function findOnPath(program) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(AGENTS_DIR, '../tools/bin')];
  return folders.map((folder) => join(folder, program)).find((file) => existsSync(file));
}

/** Whether tests must skip for lack of something. In CI nothing may be skipped. */
export function lacks(present, what, remedy) {
  if (present) return false;
  if (process.env.CI) throw new Error(`CI needs ${what}: ${remedy}`);
  process.stderr.write(`Skipping the tests that need ${what}: ${remedy}\n`);
  return true;
}

export const lacksRecordings = () =>
  Boolean(process.env.BATON_TEST_WITHOUT_RECORDINGS) ||
  lacks(existsSync(join(SHARED, 'samples')), 'recorded sessions', `put samples/ and public/ in ${SHARED}`);

export const lacksAgents = () =>
  lacks(existsSync(join(AGENTS_DIR, 'bin/qwen')), 'the real agents', `run scripts/install-agents.sh ${AGENTS_DIR}`);

export const lacksProgram = (program) => lacks(findOnPath(program), program, 'install it with your package manager');
