import { basename, join, sep } from 'node:path';
import { asFields, asString, asTime, isFields, type Located } from '@baton/session';
import { type FoundFile, findFiles, readJson } from '../shared/files.ts';
import type { StoredMessage, StoredRecord, StoredSession } from './stored.ts';

// Before the database, each record was a file: `storage/session/<project>/<id>.json`,
// `storage/message/<session>/<id>.json` and `storage/part/<message>/<id>.json`.

export const LEGACY_SESSIONS = join('storage', 'session');

export const isLegacyFile = (file: string): boolean => file.endsWith('.json');

const idOf = (file: string): string => basename(file, '.json');

const folderOf = (sessionFile: string, kind: 'message' | 'part', owner: string): string =>
  join(sessionFile, '../../..', kind, owner);

const filesIn = (folder: string): FoundFile[] =>
  [...findFiles(folder, 1, isLegacyFile)]
    .filter((found) => found.kind === 'file')
    .sort((a, b) => (a.file < b.file ? -1 : 1));

const recordsIn = (folder: string): StoredRecord[] =>
  filesIn(folder).map(({ file }) => {
    const data = readJson(file);
    return { id: idOf(file), data: isFields(data) ? data : undefined };
  });

/** A message's file is written again when its last part is, so the parts need no look. */
export function* listLegacy(root: string, changedPath: string | undefined, except: Set<string>): Generator<Located> {
  const folder = join(root, LEGACY_SESSIONS);
  for (const found of findFiles(changedPath?.startsWith(folder + sep) ? changedPath : folder, 2, isLegacyFile)) {
    if (found.kind === 'unreadable') yield found;
    else if (!except.has(idOf(found.file))) {
      const [id, { file }] = [idOf(found.file), found];
      const files = [found, ...filesIn(folderOf(file, 'message', id))];
      const modifiedAt = files.reduce((latest, each) => Math.max(latest, each.modifiedAt), 0);
      const bytes = files.reduce((total, each) => total + each.bytes, 0);
      yield { kind: 'source', source: { id, file, stamp: `${bytes}:${modifiedAt}`, modifiedAt, bytes } };
    }
  }
}

export function openLegacy(file: string): StoredSession {
  const info = readJson(file);
  if (!isFields(info)) throw new Error('it is not valid JSON');
  const messages: StoredMessage[] = recordsIn(folderOf(file, 'message', idOf(file)))
    .map((record) => ({ ...record, created: asTime(asFields(record.data?.time).created) ?? 0 }))
    .sort((a, b) => a.created - b.created);
  return {
    info: {
      directory: asString(info.directory),
      title: asString(info.title),
      parentId: asString(info.parentID),
      created: asTime(asFields(info.time).created) ?? 0,
      revert: asFields(info.revert),
    },
    messages: (since) => messages.filter(({ created }) => created >= since),
    countBefore: (time) => messages.filter(({ created }) => created < time).length,
    parts: (messageId) => recordsIn(folderOf(file, 'part', messageId)),
    originals: () => [],
    close() {},
  };
}
