import { realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';

/** A path as a user typed it: `~` is their home, and a relative one starts from `base`. */
export function expandPath(path: string, base: string, home: string): string {
  return resolve(base, /^~(?:$|[/\\])/.test(path) ? join(home, path.slice(1)) : path);
}

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;

export const modifiedAt = (path: string): number => Number(statOf(path)?.mtimeMs ?? 0);

/** The agents record folders with symlinks resolved. A path that does not exist is left as it is. */
export const realPath = (path: string): string => (statOf(path) ? realpathSync(path) : path);
