import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

export interface Checkout {
  top: string;
  branch: string | undefined;
  /** From the top. A folder that git does not track counts as one. */
  uncommitted: string[];
}

function topOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return folder === dirname(folder) ? undefined : topOf(dirname(folder));
}

/** Looks at each checkout once, however many of its folders are asked about. */
export function checkoutReader(env: Env): (cwd: string) => Promise<Checkout | undefined> {
  const checkouts = new Map<string, Promise<Checkout | undefined>>();
  async function look(top: string): Promise<Checkout | undefined> {
    const status = await read({ cwd: top, env }, 'status', '--porcelain', '-z', '--branch', '--no-renames');
    const [heading, ...entries] = status.split('\0').filter(Boolean);
    if (!heading) return undefined;
    const branch = /^## (?:No commits yet on )?(\S+?)(?:\.\.\..*)?$/.exec(heading)?.[1];
    return { top, branch, uncommitted: entries.map((entry) => entry.replace(/^.. /, '')) };
  }
  return async (cwd) => {
    const top = existsSync(cwd) ? topOf(cwd) : undefined;
    if (!top) return undefined;
    if (!checkouts.has(top)) checkouts.set(top, look(top));
    return checkouts.get(top);
  };
}
