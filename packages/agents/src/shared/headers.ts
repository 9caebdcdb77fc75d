import { type Fields, type Located, messageOf } from '@baton/session';
import type { FoundFile } from './files.ts';
import { splitLines } from './lines.ts';

/** Enough for a header in one read, and little enough to do for thousands of files. */
export const HEADER_CHUNK_BYTES = 32 * 1024;

export function firstRow(chunks: Iterable<Buffer>): Fields | undefined {
  const [line] = splitLines(chunks);
  return line?.kind === 'row' ? line.row : undefined;
}

/** A found file as a session. `readId` may have to open it, and gives undefined if it is not one. */
export function asSource({ kind: _, ...found }: FoundFile, readId: () => string | undefined): Located {
  try {
    const id = readId();
    if (id) return { kind: 'source', source: { id, ...found } };
    return { kind: 'unreadable', file: found.file, reason: found.bytes === 0 ? 'empty' : 'no session header' };
  } catch (error) {
    return { kind: 'unreadable', file: found.file, reason: messageOf(error) };
  }
}
