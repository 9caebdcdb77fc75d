import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { asFields, asString, type Fields } from '@baton/session';
import { Decompress } from 'fzstd';
import type { Host } from '../agent.ts';
import { type FoundFile, findFiles, namesIn, type Unreadable } from '../shared/files.ts';
import { firstRow, HEADER_CHUNK_BYTES } from '../shared/headers.ts';
import { type Abridge, fileChunks, type Line, splitLines } from '../shared/lines.ts';

export const ROLLOUT_FOLDERS = ['sessions', 'archived_sessions'];
export const TITLES_FILE = 'session_index.jsonl';
/** Year, month, day, file. */
export const ROLLOUT_DEPTH = 4;

const COMPRESSED_CHUNK_BYTES = 32 * 1024;
const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const ROLLOUT_NAME = new RegExp(`^rollout-.*?-(${UUID})(?:_(${UUID}))?\\.jsonl(?:\\.zst)?$`);

export const codexHome = (host: Host): string => resolve(host.env.CODEX_HOME || join(host.home, '.codex'));

/** An extra folder may be a copy of a home, of Codex's folder under any name, or of its `sessions`. */
export function homeIn(extraFolder: string): string {
  const folder = basename(extraFolder) === 'sessions' ? dirname(extraFolder) : extraFolder;
  const hasYears = namesIn(join(folder, 'sessions')).some((name) => /^\d{4}$/.test(name));
  return hasYears || basename(folder) === '.codex' ? folder : join(extraFolder, '.codex');
}

export const isCompressed = (file: string): boolean => file.endsWith('.jsonl.zst');

export const isRollout = (file: string): boolean => file.endsWith('.jsonl') || isCompressed(file);

/** A thread gets a new rollout at each rewind. Its first one has the thread's own id. */
export function idsInName(file: string): { thread: string; rollout: string } | undefined {
  const [, thread, rollout] = ROLLOUT_NAME.exec(basename(file)) ?? [];
  return thread ? { thread, rollout: rollout ?? thread } : undefined;
}

export function* findRollouts(home: string, wanted = isRollout): Generator<FoundFile | Unreadable> {
  for (const folder of ROLLOUT_FOLDERS) yield* findFiles(join(home, folder), ROLLOUT_DEPTH, wanted);
}

export function findRollout(home: string, id: string): string | undefined {
  for (const found of findRollouts(home, (file) => file.includes(id) && idsInName(file)?.rollout === id)) {
    if (found.kind === 'file') return found.file;
  }
  return undefined;
}

function* decompressedChunks(file: string, offset: number): Generator<Buffer> {
  const ready: Buffer[] = [];
  let toSkip = offset;
  const stream = new Decompress((block) => {
    if (toSkip < block.length) ready.push(Buffer.from(block.subarray(toSkip)));
    toSkip = Math.max(toSkip - block.length, 0);
  });
  // Read whole, so that a reader which pauses holds no file open.
  const packed = readFileSync(file);
  for (let at = 0; at < packed.length; at += COMPRESSED_CHUNK_BYTES) {
    stream.push(packed.subarray(at, at + COMPRESSED_CHUNK_BYTES));
    yield* ready.splice(0);
  }
  stream.push(new Uint8Array(), true);
  yield* ready;
}

/** Offsets count uncompressed bytes, so they hold when Codex compresses a rollout or unpacks it again. */
const rolloutChunks = (file: string, offset: number, chunkBytes?: number): Generator<Buffer> =>
  isCompressed(file) ? decompressedChunks(file, offset) : fileChunks(file, offset, chunkBytes);

export const rolloutLines = (file: string, offset: number, abridge: Abridge): Generator<Line> =>
  splitLines(rolloutChunks(file, offset), offset, abridge);

const rowAt = (file: string, offset: number): Fields | undefined =>
  firstRow(rolloutChunks(file, offset, HEADER_CHUNK_BYTES));

/** Finds rows by their offsets. Asked in the order of the file, it unpacks a compressed rollout only once. */
export function createRowFinder(): (file: string, offset: number) => Fields | undefined {
  let paused: { file: string; lines: Iterator<Line, undefined>; end: number } | undefined;
  return (file, offset) => {
    if (!isCompressed(file)) return rowAt(file, offset);
    if (paused?.file !== file || offset < paused.end) {
      paused = { file, lines: splitLines(decompressedChunks(file, offset), offset), end: offset };
    }
    for (let line = paused.lines.next().value; line; line = paused.lines.next().value) {
      paused.end = line.end;
      if (line.end > offset) return line.kind === 'row' && line.span[0] === offset ? line.row : undefined;
    }
    return undefined;
  };
}

/** The first `session_meta`. Later ones were copied from a parent. */
export function readHeader(file: string): Fields | undefined {
  const row = rowAt(file, 0);
  if (row?.type === 'session_meta') return asFields(row.payload);
  // The earliest versions wrote it bare.
  return row && !row.type && asString(row.id) && asString(row.timestamp) ? row : undefined;
}
