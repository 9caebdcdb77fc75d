import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Env } from '@baton/agents';

const READ_TIMEOUT_MS = 3000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const MAX_COMMITS = 500;

export interface Repository {
  cwd: string;
  env: Env;
}

export interface Uncommitted {
  files: number;
  addedLines: number;
  removedLines: number;
}

/** What it prints, less the last line's end. */
export async function git({ cwd, env }: Repository, args: string[], timeout = 0): Promise<string> {
  // Looking at a repository must not lock its index or start a program that its configuration names.
  const options = { cwd, env: { ...env, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' }, timeout, maxBuffer: MAX_OUTPUT_BYTES };
  const { stdout } = await promisify(execFile)('git', ['-c', 'core.fsmonitor=false', ...args], options);
  return stdout.replace(/\n$/, '');
}

/** Empty where there is no git, no repository or no quick answer. A brief is still useful without. */
const read = (repository: Repository, ...args: string[]): Promise<string> =>
  git(repository, args, READ_TIMEOUT_MS).catch(() => '');

export async function currentBranch(repository: Repository): Promise<string | undefined> {
  return (await read(repository, 'branch', '--show-current')) || undefined;
}

export const hasCommit = async (repository: Repository): Promise<boolean> =>
  (await read(repository, 'rev-parse', '--verify', 'HEAD')) !== '';

/** The range of the commits that were made on this branch between two times. */
export async function commitsBetween(
  repository: Repository,
  since: number,
  until: number,
): Promise<{ from: string; to: string } | undefined> {
  const window = [`--since=${new Date(since).toISOString()}`, `--until=${new Date(until).toISOString()}`];
  const log = await read(
    repository,
    'log',
    '--no-show-signature',
    '--first-parent',
    `-${MAX_COMMITS}`,
    '--format=%h %p',
    ...window,
  );
  const commits = log.split('\n').map((line) => line.split(' '));
  const to = commits[0]?.[0];
  // The first commit of a repository has no parent to count from.
  const from = commits.findLast(([, parent]) => parent)?.[1];
  return from && to ? { from, to } : undefined;
}

export async function uncommittedChanges(repository: Repository): Promise<Uncommitted | undefined> {
  const [status, summary] = await Promise.all([
    read(repository, 'status', '--porcelain'),
    read(repository, 'diff', '--no-ext-diff', '--no-textconv', '--shortstat', 'HEAD'),
  ]);
  if (status === '') return undefined;
  const lines = (pattern: RegExp): number => Number(pattern.exec(summary)?.[1] ?? 0);
  return { files: status.split('\n').length, addedLines: lines(/(\d+) insert/), removedLines: lines(/(\d+) delet/) };
}
