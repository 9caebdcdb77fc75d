import { posix } from 'node:path';
import type { TouchedFile } from './facts.ts';

function relativePath(path: string, cwd: string | undefined): string {
  const slashed = (text: string): string =>
    posix.normalize(/^[A-Za-z]:\\/.test(cwd ?? '') ? text.replaceAll('\\', '/') : text);
  const normal = slashed(path);
  const folder = cwd && `${slashed(cwd).replace(/\/$/, '')}/`;
  return folder && normal.startsWith(folder) ? normal.slice(folder.length) : normal;
}

function merged<File extends TouchedFile>(earlier: File, later: TouchedFile): File {
  const lastChange = (later.changedAt ?? 0) >= (earlier.changedAt ?? 0) && later.change ? later : earlier;
  const isNew = lastChange.change !== 'deleted' && (earlier.change === 'added' || later.change === 'added');
  return {
    ...earlier,
    change: isNew ? 'added' : lastChange.change,
    changedAt: lastChange.changedAt,
    wasAdded: earlier.wasAdded || later.wasAdded,
    opened: earlier.opened || later.opened,
    n: Math.max(earlier.n, later.n),
    touches: earlier.touches + later.touches,
  };
}

/** Each file once, relative to the session's folder, from the least recently touched. */
export function projectFiles<File extends TouchedFile>(files: File[], cwd: string | undefined): File[] {
  const byPath = new Map<string, File>();
  for (const file of files) {
    const path = relativePath(file.path, cwd);
    const known = byPath.get(path);
    byPath.set(path, known ? merged(known, file) : { ...file, path });
  }
  // People and agents name a file by the end of its path.
  const byName = new Map<string, string[]>();
  for (const path of byPath.keys())
    byName.set(posix.basename(path), [...(byName.get(posix.basename(path)) ?? []), path]);
  for (const [path, file] of byPath) {
    const longer = file.opened
      ? undefined
      : byName.get(posix.basename(path))?.findLast((other) => other.endsWith(`/${path}`) && byPath.has(other));
    const full = longer === undefined ? undefined : byPath.get(longer);
    if (!full) continue;
    byPath.set(full.path, merged(full, file));
    byPath.delete(path);
  }
  return [...byPath.values()]
    .filter(({ change, wasAdded }) => change !== 'deleted' || !wasAdded)
    .sort((a, b) => a.n - b.n);
}

/** Commands and errors repeat the session's folder, which the header has already given. */
export function withoutFolder(text: string, cwd: string | undefined): string {
  if (!cwd || cwd.length < 2) return text;
  return text
    .replaceAll(`\`cd ${cwd} && `, '`')
    .split(`${cwd}/`)
    .reduce((result, part) => result + (/[\w/.]$/.test(result) || /^(?:[\s`]|$)/.test(part) ? `${cwd}/` : '') + part);
}
