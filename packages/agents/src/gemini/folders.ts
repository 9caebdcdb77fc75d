import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { asFields } from '@baton/session';
import type { Host } from '../agent.ts';
import { readJson, readText } from '../shared/files.ts';

/** Holds the path of the project that a folder under `tmp` belongs to. */
export const OWNER_FILE = '.project_root';

/** Gemini CLI's variable stands for the home folder, not for `.gemini`. */
export const geminiHome = (host: Host): string => host.env.GEMINI_CLI_HOME || host.home;

export const geminiFolder = (host: Host): string => join(geminiHome(host), '.gemini');

/** An extra folder may be a home folder, its `.gemini`, or the `tmp` in that. */
function rootIn(folder: string): string {
  if (basename(dirname(folder)) === '.gemini' && basename(folder) === 'tmp') return folder;
  const isGeminiFolder = basename(folder) === '.gemini' || existsSync(join(folder, 'projects.json'));
  return join(folder, isGeminiFolder ? 'tmp' : '.gemini/tmp');
}

export const sessionRoots = (host: Host, extraFolders: string[]): string[] => [
  ...new Set([
    join(geminiFolder(host), 'tmp'),
    // Where it keeps its sessions under the macOS sandbox.
    ...(process.platform === 'darwin' ? [join(geminiHome(host), '.cache/.gemini/tmp')] : []),
    ...extraFolders.map(rootIn),
  ]),
];

export const projectHash = (cwd: string): string => createHash('sha256').update(cwd).digest('hex');

/** Older versions named a project's folder by the hash of its path. */
export const isHashed = (projectFolder: string): boolean => /^[0-9a-f]{64}$/.test(basename(projectFolder));

const ownerOf = (projectFolder: string): string | undefined =>
  readText(join(projectFolder, OWNER_FILE))?.trim() || undefined;

/** Pairs of a project's path and the name of its folder. */
const registered = (root: string): [string, unknown][] =>
  Object.entries(asFields(asFields(readJson(join(dirname(root), 'projects.json'))).projects));

/** Session files do not record their working folder. */
export function projectOf(projectFolder: string): string | undefined {
  const name = basename(projectFolder);
  const isThis = ([cwd, slug]: [string, unknown]): boolean => slug === name || projectHash(cwd) === name;
  return ownerOf(projectFolder) ?? registered(dirname(projectFolder)).find(isThis)?.[0];
}

/** The folder above a path that has this hash, if any has. */
export function folderWithHash(path: string, hash: string): string | undefined {
  for (let folder = path; folder !== dirname(folder); folder = dirname(folder)) {
    if (projectHash(folder) === hash) return folder;
  }
  return undefined;
}

/** The folder under `tmp` that Gemini CLI uses for a project, or will take on its first start there. */
export function folderOfProject(root: string, cwd: string): string {
  const known = registered(root);
  const slug = known.find(([path]) => path === cwd)?.[1];
  if (typeof slug === 'string' && (ownerOf(join(root, slug)) ?? cwd) === cwd) return join(root, slug);

  const owned = (existsSync(root) ? readdirSync(root) : []).find((name) => ownerOf(join(root, name)) === cwd);
  if (owned) return join(root, owned);

  const words = basename(cwd)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['project'];
  for (let attempt = 0; ; attempt++) {
    const name = [...words, ...(attempt > 0 ? [attempt] : [])].join('-');
    if (!known.some(([, taken]) => taken === name) && !ownerOf(join(root, name))) return join(root, name);
  }
}
