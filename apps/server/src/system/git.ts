import { execFile } from 'node:child_process';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Env } from '@baton/agents';
import { BatonError, messageOf, oneLine } from '@baton/session';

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

async function git({ cwd, env }: Repository, args: string[], timeout = 0): Promise<string> {
  // Looking at a repository must not lock its index or start a program that its configuration names.
  const options = { cwd, env: { ...env, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' }, timeout, maxBuffer: MAX_OUTPUT_BYTES };
  const { stdout } = await promisify(execFile)('git', ['-c', 'core.fsmonitor=false', ...args], options);
  return stdout.trim();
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

/** Adds a worktree beside the repository, on a new branch, and returns the folder in it that matches `cwd`. */
export async function addWorktree(repository: Repository, name: string): Promise<string> {
  try {
    const top = await git(repository, ['rev-parse', '--show-toplevel']);
    const inner = await git(repository, ['rev-parse', '--show-prefix']);
    const folder = join(dirname(top), `${basename(top)}-${name}`);
    await git(repository, ['worktree', 'add', '-b', `baton/${name}`, folder, 'HEAD']);
    return join(folder, inner, '.').replace(/[/\\]$/, '');
  } catch (error) {
    const reason = oneLine(messageOf(error).split('fatal: ').at(-1) ?? '');
    const remedy = 'It needs a git repository with a commit; or launch without a worktree.';
    throw new BatonError('worktree_failed', `No worktree for ${repository.cwd}: ${reason}.`, remedy);
  }
}
