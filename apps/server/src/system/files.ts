import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BatonError, codeOf } from '@baton/session';

/**
 * Replaces a file in one step. Only the user can read it. The package write-file-atomic will not do: on a full disk its
 * synchronous form puts a half-written file in place, with no error.
 */
export function writePrivate(file: string, content: string | Buffer, mode = 0o600): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, content, { mode });
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Undefined if the file is missing or cannot be read. */
export function readIfPresent(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

/** For a user's file that will be written back. Bytes that are not UTF-8 would not survive that, so they are refused. */
export function readExactly(file: string): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new BatonError('not_utf8', `${file} is not UTF-8 text, so Baton leaves it alone.`, 'Change it by hand.');
  }
}
