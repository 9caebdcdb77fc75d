import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';

/** Where tools keep worktrees inside a repository. It still tells once the worktree is deleted. */
const NESTED_WORKTREE = /[\\/](?:\.[\w-]+[\\/]worktrees|\.worktrees)[\\/].*$/;

const lastSegment = (path: string): string => path.split(/[\\/]/).findLast(Boolean) ?? path;

/** In a worktree, `.git` is a file that points into the main repository's `.git/worktrees/`. */
function mainFolder(checkout: string): string {
  const git = join(checkout, '.git');
  if (statSync(git).isDirectory()) return checkout;
  const gitDir = resolve(checkout, /^gitdir: *(.+)/.exec(readFileSync(git, 'utf8'))?.[1]?.trim() ?? '');
  return /^(.+?)(?:[\\/]\.bare|[\\/]?\.git)?[\\/]worktrees[\\/][^\\/]+$/.exec(gitDir)?.[1] ?? checkout;
}

function repositoryOf(cwd: string): string | undefined {
  // A home folder that is a repository, for dotfiles, is not the project of everything in it.
  for (let folder = cwd; folder !== dirname(folder) && folder !== homedir(); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return mainFolder(folder);
  }
  return undefined;
}

/** The repository that a folder belongs to, else the folder. Worktrees count as their repository. */
export function projectFolderOf(cwd: string): string {
  const folder = cwd.replace(NESTED_WORKTREE, '');
  try {
    return (isAbsolute(folder) && repositoryOf(folder)) || folder;
  } catch {
    return folder;
  }
}

export const projectOf = (cwd: string): string => lastSegment(projectFolderOf(cwd));
