import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { type KnownId, type Located, messageOf, type Source } from '@baton/session';
import { type FoundFile, findFiles, type Unreadable } from '../shared/files.ts';
import { asSource } from '../shared/headers.ts';
import { fileChunks } from '../shared/lines.ts';
import { isHashed } from './folders.ts';

const HEADER_BYTES = 1024;

/** `<project>/chats/session-….jsonl`, or `<project>/chats/<parent id>/<id>.jsonl` for a subagent. */
const CHATS_DEPTH = 2;

const isChatFile = (file: string): boolean => /\.jsonl?$/.test(file);

export const isLegacyFile = (file: string): boolean => file.endsWith('.json');

export function watches(root: string, path: string): boolean {
  const [, chats, ...below] = relative(root, path).split(sep);
  return chats === undefined || (chats === 'chats' && below.length <= CHATS_DEPTH);
}

/** The id of the session that started a subagent. */
export const parentOf = (file: string): string | undefined =>
  basename(join(file, '../..')) === 'chats' ? basename(dirname(file)) : undefined;

export const projectFolderOf = (file: string): string => join(file, parentOf(file) ? '../../..' : '../..');

/** A file's name holds only the first eight characters of the id. */
export function readSessionId(file: string): string | undefined {
  const [chunk] = fileChunks(file, 0, HEADER_BYTES);
  const start = chunk?.toString() ?? '';
  return start.includes('"projectHash"') ? /"sessionId"\s*:\s*"([^"\\]+)"/.exec(start)?.[1] : undefined;
}

/** Looks in `chats` alone: the other folders of a project hold tool output and can be large. */
function* chatFiles(root: string, wanted: (file: string) => boolean): Generator<FoundFile | Unreadable> {
  try {
    for (const project of existsSync(root) ? readdirSync(root) : []) {
      yield* findFiles(join(root, project, 'chats'), CHATS_DEPTH, wanted);
    }
  } catch (error) {
    yield { kind: 'unreadable', file: root, reason: messageOf(error) };
  }
}

const stemOf = (file: string): string => basename(file).replace(/\.jsonl?$/, '');

/** An upgrade copies a hashed folder to a named one, and a resume then writes a log beside the old `.json`. */
const generationOf = (file: string): number => (isLegacyFile(file) ? 0 : 2) + (isHashed(projectFolderOf(file)) ? 0 : 1);
const LATEST_GENERATION = 3;

function* filesAffected(root: string, changedPath: string | undefined): Generator<FoundFile | Unreadable> {
  if (!changedPath || !isChatFile(changedPath)) return yield* chatFiles(root, isChatFile);
  yield* findFiles(changedPath, 0, isChatFile);
  if (generationOf(changedPath) === LATEST_GENERATION) return;
  yield* chatFiles(root, (file) => file !== changedPath && isChatFile(file) && stemOf(file) === stemOf(changedPath));
}

export function* locate(root: string, changedPath?: string, knownId?: KnownId): Generator<Located> {
  const newest = new Map<string, Source>();
  for (const found of filesAffected(root, changedPath)) {
    const located =
      found.kind === 'file'
        ? asSource(found, () => knownId?.(found.file, found.stamp) ?? readSessionId(found.file))
        : found;
    if (located.kind === 'unreadable') {
      yield located;
      continue;
    }
    const { source } = located;
    const name = `${source.id}/${stemOf(source.file)}`;
    const rival = newest.get(name);
    if (!rival || generationOf(source.file) > generationOf(rival.file)) newest.set(name, source);
  }
  for (const source of newest.values()) yield { kind: 'source', source };
}
