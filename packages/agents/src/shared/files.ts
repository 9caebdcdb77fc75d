import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  type Dirent,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, type Located, messageOf, parseJson } from '@baton/session';

const isMissing = (error: unknown): boolean => codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';

export type Unreadable = Extract<Located, { kind: 'unreadable' }>;

export type FoundFile = { kind: 'file'; file: string; stamp: string; modifiedAt: number; bytes: number };

const unreadable = (file: string, error: unknown): Unreadable => ({
  kind: 'unreadable',
  file,
  reason: messageOf(error),
});

/** The files at a path or at most `depth` levels below it, through symlinks. A missing path has none. */
export function* findFiles(
  path: string,
  depth: number,
  wanted: (file: string) => boolean,
): Generator<FoundFile | Unreadable> {
  let entries: Dirent[] = [];
  try {
    const stats = statSync(path);
    if (stats.isFile() && wanted(path)) {
      const stamp = `${stats.size}:${stats.mtimeMs}`;
      yield { kind: 'file', file: path, stamp, modifiedAt: Math.floor(stats.mtimeMs), bytes: stats.size };
    } else if (stats.isDirectory() && depth > 0) entries = readdirSync(path, { withFileTypes: true });
  } catch (error) {
    if (!isMissing(error)) yield unreadable(path, error);
  }
  for (const entry of entries) {
    const child = join(path, entry.name);
    if (!entry.isFile() || wanted(child)) yield* findFiles(child, depth - 1, wanted);
  }
}

/** The names in a folder, or none if it cannot be read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A small side file, or undefined if it cannot be read. */
export function readText(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

export const readJson = (file: string): unknown => parseJson(readText(file)?.trim() ?? '');

/**
 * Replaces a file in one step, by way of a name that no agent takes for a session. Unless `mode` says otherwise, only the
 * user can read it. The package write-file-atomic will not do: on a full disk its synchronous form puts a half-written
 * file in place, with no error.
 */
export function writeAtomically(file: string, content: string | Buffer, { mode = 0o600, flush = true } = {}): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const temporary = join(dirname(file), `.baton-${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content, { mode: 0o600, flush });
    chmodSync(temporary, mode);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export const jsonLines = (rows: object[]): string => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
