import { isUtf8 } from 'node:buffer';
import { fstatSync, lstatSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Change, Checkout } from '@baton/brief';
import { currentBranch, git, type Repository } from './git.ts';
import { isInside, realPath } from './paths.ts';

const STDOUT = 1;
const TIMEOUT_MS = 10_000;
const MAX_NEW_FILES = 500;
/** No brief has room for more. */
const MAX_FILE_BYTES = 120_000;
/** A user's own settings must not change the format. */
const PLAIN_DIFF = [
  ...['-c', 'core.quotePath=false', '-c', 'diff.suppressBlankEmpty=false', '--literal-pathspecs', 'diff', '-U3'],
  ...['--no-ext-diff', '--no-textconv', '--no-color', '--no-renames', '--submodule=short'],
  ...['--src-prefix=a/', '--dst-prefix=b/'],
];

const read = (repository: Repository, ...args: string[]): Promise<string> =>
  git(repository, args, TIMEOUT_MS).catch(() => '');

/** Without a login or a query, either of which can be a token. Undefined for a folder on this machine. */
export function publicRemote(url: string): string | undefined {
  const [, scheme = '', login, place = ''] = /^([\w+]+:\/\/)?(?:(.*)@)?([^?#]*)/s.exec(url) ?? [];
  const isElsewhere = scheme ? scheme !== 'file://' : /^[\w.-]{2,}:(?!:)/.test(place);
  return isElsewhere ? `${scheme}${login === 'git' ? 'git@' : ''}${place}` : undefined;
}

async function remoteOf(repository: Repository, branch: string | undefined): Promise<string | undefined> {
  const names = (await read(repository, 'remote')).split('\n');
  const upstream = await read(repository, 'config', '--get', `branch.${branch}.remote`);
  const name = [upstream, 'origin', names[0]].find((each) => each && names.includes(each));
  return name && publicRemote(await read(repository, 'remote', 'get-url', '--', name));
}

function changeOf(diff: string): Change {
  const path = /^diff --git "?a\/(.+?)"? "?b\/\1"?\n/s.exec(diff)?.[1] ?? '';
  const isText = !/\nBinary files .* differ$/.test(diff.trimEnd());
  return isText && diff.length <= 10 * MAX_FILE_BYTES ? { path, diff } : { path };
}

/** Git has no diff for a file that it does not track, short of a process for each. A link is never followed. */
async function newFile(top: string, path: string): Promise<Change> {
  const stats = lstatSync(join(top, path), { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES || /[\p{Cc}"\\]/u.test(path)) return { path };
  const bytes = await readFile(join(top, path)).catch(() => undefined);
  if (!bytes || bytes.includes(0) || !isUtf8(bytes)) return { path };
  const header = `diff --git a/${path} b/${path}\nnew file mode ${stats.mode & 0o100 ? 100755 : 100644}`;
  const text = bytes.toString();
  if (text === '') return { path, diff: header };
  const lines = text.replace(/\n$/, '').split('\n');
  const hunk = [`@@ -0,0 +1,${lines.length} @@`, ...lines.map((line) => `+${line}`)];
  const ending = text.endsWith('\n') ? [] : ['\\ No newline at end of file'];
  return { path, diff: [header, '--- /dev/null', `+++ b/${path}`, ...hunk, ...ending].join('\n') };
}

/** `--portable > handoff.md` makes that file first. In its own diff, it would keep the diff from applying beside it. */
function isOwnOutput(file: string): boolean {
  const [stats, output] = [lstatSync(file, { throwIfNoEntry: false }), fstatSync(STDOUT)];
  return stats?.dev === output.dev && stats.ino === output.ino;
}

async function changesIn(top: Repository, paths: string[], hasCommit: boolean): Promise<Change[]> {
  const list = ['--literal-pathspecs', 'ls-files', '--others', '--exclude-standard', '-z'];
  const [tracked, added] = await Promise.all([
    hasCommit ? git(top, [...PLAIN_DIFF, 'HEAD', '--', ...paths], TIMEOUT_MS) : '',
    git(top, [...list, ...(hasCommit ? [] : ['--cached']), '--', ...paths], TIMEOUT_MS),
  ]);
  const diffs = tracked.split(/\n(?=diff --git )/).filter(Boolean);
  const names = added.split('\0').filter((path) => path && !isOwnOutput(join(top.cwd, path)));
  const changes = diffs.map(changeOf);
  for (const [n, path] of names.entries()) changes.push(n < MAX_NEW_FILES ? await newFile(top.cwd, path) : { path });
  return changes;
}

/** A checkout as it is now, with what is uncommitted in those of `paths` that lie in it. Undefined outside a repository. */
export async function checkoutState(repository: Repository, paths: string[]): Promise<Checkout | undefined> {
  const [top, folder = ''] = (await read(repository, 'rev-parse', '--show-toplevel', '--show-prefix')).split('\n');
  if (!top) return undefined;
  const branch = await currentBranch(repository);
  const commit = (await read(repository, 'rev-parse', '--verify', 'HEAD')) || undefined;
  const inside = paths.map((path) => realPath(path)).filter((path) => isInside(top, path));
  const [remote, holders, changes] = await Promise.all([
    remoteOf(repository, branch),
    read(repository, 'for-each-ref', '--count=1', '--contains=HEAD', 'refs/remotes'),
    inside.length > 0 ? changesIn({ ...repository, cwd: top }, inside, !!commit).catch(() => undefined) : undefined,
  ]);
  return { remote, branch, commit, isPushed: holders !== '', folder, changes };
}
