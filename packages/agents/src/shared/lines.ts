import { createHash } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { type Fields, isFields, parseJson } from '@baton/session';

const CHUNK_BYTES = 1024 * 1024;
const FINGERPRINT_BYTES = 4096;
const MAX_LINE_BYTES = 128 * 1024 * 1024;
const NEWLINE = 10;

/** Where a line lies in its file. */
export type Span = [offset: number, length: number];

export type Line = { kind: 'row'; row: Fields; span: Span; end: number } | { kind: 'bad'; reason: string; end: number };

/** A shorter text to parse in place of a line, empty to pass over it, or undefined to parse it whole. */
export type Abridge = (line: Buffer) => string | undefined;

/** How far a file was read, and proof of what was there. */
export type FilePosition = { offset: number; fingerprint: string };

function withFile<T>(file: string, use: (fd: number) => T): T {
  const fd = openSync(file, 'r');
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

function readBytes(fd: number, offset: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(fd, buffer, 0, length, offset));
}

/** Reads from `offset` to the size that the file had on opening. A chunk is valid until the next one. */
export function* fileChunks(file: string, offset = 0, chunkBytes = CHUNK_BYTES): Generator<Buffer> {
  const fd = openSync(file, 'r');
  try {
    const { size } = fstatSync(fd);
    const buffer = Buffer.allocUnsafe(Math.min(chunkBytes, Math.max(size - offset, 0)));
    for (let position = offset; position < size; ) {
      const read = readSync(fd, buffer, 0, Math.min(buffer.length, size - position), position);
      if (read === 0) return;
      position += read;
      yield buffer.subarray(0, read);
    }
  } finally {
    closeSync(fd);
  }
}

function parseLine(text: string, span: Span, end: number): Line | undefined {
  // Trimming also removes a byte-order mark and the CR of a CRLF.
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  const row = parseJson(trimmed);
  return isFields(row) ? { kind: 'row', row, span, end } : { kind: 'bad', reason: 'not a JSON object', end };
}

/**
 * Splits JSON Lines at byte 10 only, since U+2028 is legal inside a string. `offset` is where the chunks begin.
 * A last line without a newline counts if it parses; otherwise it is half-written and waits for the next pass.
 */
export function* splitLines(chunks: Iterable<Buffer>, offset = 0, abridge?: Abridge): Generator<Line> {
  let lineStart = offset;
  let carried: Buffer[] = [];
  let carriedBytes = 0;

  for (const chunk of chunks) {
    let from = 0;
    for (let to = chunk.indexOf(NEWLINE); to !== -1; to = chunk.indexOf(NEWLINE, from)) {
      const length = carriedBytes + to - from;
      const end = lineStart + length + 1;
      if (length > MAX_LINE_BYTES) yield { kind: 'bad', reason: 'longer than 128 MB', end };
      else {
        const piece = chunk.subarray(from, to);
        const bytes = carriedBytes === 0 ? piece : Buffer.concat([...carried, piece]);
        const text = abridge?.(bytes) ?? bytes.toString();
        const line = parseLine(text, [lineStart, length], end);
        if (line) yield line;
      }
      if (carriedBytes > 0) [carried, carriedBytes] = [[], 0];
      lineStart = end;
      from = to + 1;
    }
    carriedBytes += chunk.length - from;
    if (carriedBytes > MAX_LINE_BYTES) carried = [];
    else if (from < chunk.length) carried.push(Buffer.from(chunk.subarray(from)));
  }

  const last = parseLine(Buffer.concat(carried).toString(), [lineStart, carriedBytes], lineStart + carriedBytes);
  if (last?.kind === 'row') yield last;
}

export const readLines = (file: string, offset = 0, abridge?: Abridge): Generator<Line> =>
  splitLines(fileChunks(file, offset), offset, abridge);

/** The row at a span, or undefined if the file is gone or no longer has one there. */
export function readRow(file: string, [offset, length]: Span): Fields | undefined {
  try {
    const row = parseJson(withFile(file, (fd) => readBytes(fd, offset, length).toString().trim()));
    return isFields(row) ? row : undefined;
  } catch {
    return undefined;
  }
}

function positionAt(file: string, offset: number): FilePosition {
  const length = Math.min(FINGERPRINT_BYTES, offset);
  const fingerprint = withFile(file, (fd) =>
    createHash('sha1')
      .update(readBytes(fd, 0, length))
      .update(readBytes(fd, offset - length, length))
      .digest('base64'),
  );
  return { offset, fingerprint };
}

/** Whether the file has only grown since it was read up to `position`. */
export const continuesFrom = (file: string, position: FilePosition): boolean =>
  positionAt(file, position.offset).fingerprint === position.fingerprint;

/**
 * Call this before reading a file, to get its positions along the way. If the file is rewritten meanwhile, what was
 * read is no longer what is there, so the positions match nothing and the next pass starts again.
 */
export function trackPositions(file: string): (offset: number) => FilePosition {
  const { ino, size } = statSync(file);
  const atStart = positionAt(file, size);
  return (offset) => {
    const position = positionAt(file, offset);
    return statSync(file).ino === ino && continuesFrom(file, atStart) ? position : { offset, fingerprint: '' };
  };
}
