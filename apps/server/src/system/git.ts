import { execFile } from 'node:child_process';
import { existsSync, lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Env } from '@baton/agents';
import { countLines } from '@baton/session';
import { readIfPresent } from './files.ts';

const READ_TIMEOUT_MS = 3000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const MAX_COMMITS = 500;
const MAX_NEW_FILES = 500;
const MAX_COUNTED_BYTES = 500_000;

export interface Repository {
  cwd: string;
  env: Env;
}

export interface Commit {
  hash: string;
  parent?: string;
  subject: string;
  /** Missing where the repository has no remote. */
  isPushed?: boolean;
}

export interface Uncommitted {
  path: string;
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

const linesOf = (text: string, end = '\n'): string[] => text.split(end).filter(Boolean);

export async function currentBranch(repository: Repository): Promise<string | undefined> {
  return (await read(repository, 'branch', '--show-current')) || undefined;
}

export const hasCommit = async (repository: Repository): Promise<boolean> =>
  (await read(repository, 'rev-parse', '--verify', 'HEAD')) !== '';

/** The commits that were made on this branch between two times, from the latest. */
export async function commitsBetween(repository: Repository, since: number, until: number): Promise<Commit[]> {
  const window = [`--since=${new Date(since).toISOString()}`, `--until=${new Date(until).toISOString()}`];
  const log = async (...args: string[]): Promise<string[]> =>
    linesOf(
      await read(repository, 'log', '--no-show-signature', '--first-parent', `-${MAX_COMMITS}`, ...window, ...args),
    );
  const [commits, unpushed, remotes] = await Promise.all([
    log('--format=%h%x09%p%x09%s'),
    log('--format=%h', 'HEAD', '--not', '--remotes'),
    read(repository, 'remote'),
  ]);
  return commits.map((line) => {
    const [hash = '', parents = '', subject = ''] = line.split('\t');
    return {
      hash,
      parent: parents.split(' ')[0] || undefined,
      subject,
      isPushed: remotes ? !unpushed.includes(hash) : undefined,
    };
  });
}

function linesInFile(file: string): number {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_COUNTED_BYTES ? countLines(readIfPresent(file) ?? '') : 0;
}

/** The changed and the new files in a folder and below it. Undefined where git cannot tell. */
export async function uncommittedChanges(repository: Repository): Promise<Uncommitted[] | undefined> {
  const list = async (...args: string[]): Promise<string[]> =>
    linesOf(await git(repository, args, READ_TIMEOUT_MS), '\0');
  const lists = await Promise.all([
    list('diff', '--no-ext-diff', '--no-textconv', '--no-renames', '--relative', '--numstat', '-z', 'HEAD'),
    list('ls-files', '--others', '--exclude-standard', '-z'),
  ]).catch(() => undefined);
  if (!lists) return undefined;
  const changed = lists[0].map((line) => {
    const [added, removed, ...path] = line.split('\t');
    return { path: path.join('\t'), addedLines: Number(added) || 0, removedLines: Number(removed) || 0 };
  });
  const added = lists[1]
    .slice(0, MAX_NEW_FILES)
    .map((path) => ({ path, addedLines: linesInFile(join(repository.cwd, path)), removedLines: 0 }));
  return [...changed, ...added];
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
