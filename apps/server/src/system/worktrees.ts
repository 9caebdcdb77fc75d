import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, lstat, mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { BatonError, messageOf, oneLine } from '@baton/session';
import type { TakenWorktree as Worktree } from '@baton/store';
import { git, type Repository } from './git.ts';

const MAX_NAME_WORDS = 6;
const MAX_NAME_CHARS = 40;
/** Each entry of `git status --porcelain` starts with two letters and a space. */
const STATUS_CHARS = 3;

function failure({ cwd }: Repository, cause: unknown, remedy: string): BatonError {
  const reason = oneLine(messageOf(cause).split('fatal: ').at(-1) ?? '').replace(/\.$/, '');
  return new BatonError('worktree_failed', `No worktree for ${cwd}: ${reason}.\n`, remedy, { cause });
}

/** Letters and digits only, which is a valid name for a branch and for a folder everywhere. */
function slugOf(text: string): string {
  const words =
    text
      .normalize()
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return [...words.slice(0, MAX_NAME_WORDS).join('-')].slice(0, MAX_NAME_CHARS).join('').replace(/-$/, '');
}

/** Names a worktree beside the repository, and its branch. `id` keeps two launches for one purpose apart. */
export async function planWorktree(repository: Repository, purpose: string, id: string): Promise<Worktree> {
  try {
    const top = await git(repository, ['rev-parse', '--show-toplevel']);
    const inner = await git(repository, ['rev-parse', '--show-prefix']);
    await git(repository, ['rev-parse', '--verify', 'HEAD']);
    const branches = (await git(repository, ['for-each-ref', '--format=%(refname)', 'refs/heads/baton'])).split('\n');
    for (let count = 1; ; count++) {
      const suffix = count > 1 ? `-${count}` : '';
      const branch = `baton/${slugOf(purpose) || id}${suffix}`;
      const folder = join(dirname(top), `${basename(top)}-${id}${suffix}`);
      const isFree = !branches.includes(`refs/heads/${branch}`) && !existsSync(folder);
      if (isFree) return { folder, cwd: resolve(folder, inner), branch };
    }
  } catch (cause) {
    throw failure(repository, cause, 'It needs a git repository with a commit; or launch without a worktree.');
  }
}

/** From the top of the repository. */
async function changedPaths(repository: Repository, ...flags: string[]): Promise<string[]> {
  const status = await git(repository, [
    'status',
    '--porcelain',
    '-z',
    '--no-renames',
    '--untracked-files=all',
    ...flags,
  ]);
  return status.split('\0').flatMap((entry) => entry.slice(STATUS_CHARS) || []);
}

const statOf = (path: string) => lstat(path).catch(() => undefined);

async function fingerprintOf(inside: Repository): Promise<string> {
  const hash = createHash('sha256').update(await git(inside, ['rev-parse', 'HEAD']));
  for (const path of await changedPaths(inside, '--ignored')) {
    const stat = await statOf(join(inside.cwd, path));
    hash.update(`${path}\0${stat?.size} ${stat?.mtimeMs}\0`);
  }
  return hash.digest('hex');
}

async function copyStaging(source: Repository, copy: Repository): Promise<void> {
  const patch = resolve(copy.cwd, await git(copy, ['rev-parse', '--git-path', 'baton-staged.patch']));
  await git(source, ['diff-index', '--cached', '--patch', '--binary', `--output=${patch}`, 'HEAD']);
  // It refuses an empty patch and a half-done merge. The files themselves are copied either way.
  await git(copy, ['apply', '--cached', '--whitespace=nowarn', patch]).catch(() => {});
  await rm(patch);
}

async function copyFiles(from: string, to: string, paths: string[]): Promise<void> {
  // A file may have become a folder, or a folder a file, so all go before any comes.
  for (const path of paths) if (await statOf(join(to, path))) await rm(join(to, path), { recursive: true });
  // A submodule's `.git` would tie the copy to the source.
  const options = { recursive: true, verbatimSymlinks: true, filter: (path: string) => basename(path) !== '.git' };
  for (const path of paths) if (await statOf(join(from, path))) await cp(join(from, path), join(to, path), options);
}

/**
 * Makes the worktree, with a copy of all uncommitted changes and of `alsoFiles`, which git may be ignoring. The source
 * stays as it is.
 */
export async function addWorktree(repository: Repository, plan: Worktree, alsoFiles: string[]): Promise<Worktree> {
  try {
    const source = { ...repository, cwd: await git(repository, ['rev-parse', '--show-toplevel']) };
    const copy = { ...repository, cwd: plan.folder };
    await git(source, ['worktree', 'add', '-b', plan.branch, plan.folder, 'HEAD']);
    await copyStaging(source, copy);
    const lacking = alsoFiles.map((file) => join(plan.cwd, file)).filter((path) => !existsSync(path));
    const paths = [...(await changedPaths(source)), ...lacking.map((path) => relative(plan.folder, path))];
    await copyFiles(source.cwd, plan.folder, [...new Set(paths)]);
    await mkdir(plan.cwd, { recursive: true });
    return { ...plan, fingerprint: await fingerprintOf(copy) };
  } catch (cause) {
    throw failure(repository, cause, 'Put that right, or launch without a worktree.');
  }
}

/** The user may have undone the changes in the source, counting on the copy. */
async function holdsTheOnlyCopy(source: Repository, copy: Repository): Promise<boolean> {
  const differing = await git(source, [
    'diff',
    '--name-only',
    '-z',
    '--no-renames',
    '--no-relative',
    await git(copy, ['rev-parse', 'HEAD']),
  ]);
  const stillInSource = new Set([...differing.split('\0'), ...(await changedPaths(source))]);
  return (await changedPaths(copy)).some((path) => !stillInSource.has(path));
}

/** Removes a worktree and its branch, unless that could lose anything. Returns whether it is gone. */
export async function removeUntouchedWorktree(repository: Repository, worktree: Worktree): Promise<boolean> {
  const { folder, branch, fingerprint } = worktree;
  if (!existsSync(folder)) return true;
  const inside = { ...repository, cwd: folder };
  try {
    if (fingerprint && fingerprint !== (await fingerprintOf(inside))) return false;
    if (fingerprint && (await holdsTheOnlyCopy(repository, inside))) return false;
    const commit = await git(inside, ['rev-parse', 'HEAD']);
    // Twice, for one that was killed while git had it locked.
    await git(repository, ['worktree', 'remove', '--force', '--force', folder]);
    await git(repository, ['update-ref', '-d', `refs/heads/${branch}`, commit]);
  } catch {
    // What git cannot vouch for is left for the user.
  }
  return !existsSync(folder);
}
