import { posix } from 'node:path';

export function relativePath(path: string, cwd: string | undefined): string {
  const slashed = (text: string): string =>
    posix.normalize(/^[A-Za-z]:\\/.test(cwd ?? '') ? text.replaceAll('\\', '/') : text);
  const normal = slashed(path);
  const folder = cwd && `${slashed(cwd).replace(/\/$/, '')}/`;
  return folder && normal.startsWith(folder) ? normal.slice(folder.length) : normal;
}

/** Commands and errors repeat the session's folder, which the header has already given. */
export function withoutFolder(text: string, cwd: string | undefined): string {
  if (!cwd || cwd.length < 2 || !text.includes(cwd)) return text;
  return (text.startsWith(`cd ${cwd} && `) ? text.slice(`cd ${cwd} && `.length) : text)
    .split(`${cwd}/`)
    .reduce(
      (result, part) => result + (/[\w/.]/.test(result.slice(-1)) || /^(?:[\s`]|$)/.test(part) ? `${cwd}/` : '') + part,
    );
}

export const withTilde = (path: string, home: string | undefined): string =>
  home && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
