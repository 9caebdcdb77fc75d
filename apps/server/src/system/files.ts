import { readFileSync } from 'node:fs';
import { writeAtomically } from '@baton/agents/files';
import { BatonError, codeOf } from '@baton/session';

/** For Baton's own files. Some are written at every save of a draft, so this does not wait for the disk. */
export const writePrivate = (file: string, content: string | Buffer, mode?: number): void =>
  writeAtomically(file, content, { mode, flush: false });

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
