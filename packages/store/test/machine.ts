import { resolve } from 'node:path';
import { createAgents } from '../../agents/src/index.ts';
import { filesTouchedBy } from '../../brief/src/scan/files.ts';
import { secretsIn } from '../../brief/src/secrets/index.ts';
import {
  createIndexer,
  getSession,
  listSessions,
  openIndex,
  openSqlite,
  readMessages,
  searchSessions,
} from '../src/index.ts';

export const MIGRATIONS = resolve(import.meta.dirname, '../migrations');

/** An index of a home folder, filled by the real readers. */
export function openMachine(home, data, { wrapReader = (reader) => reader, ...options } = {}) {
  const host = { env: {}, home, openDatabase: (file) => openSqlite(file, { readonly: true }) };
  const readers = createAgents(host).map(({ reader }) => wrapReader(reader));
  const index = openIndex(data, MIGRATIONS);
  const indexer = createIndexer(index, {
    readers,
    extraFolders: () => [],
    findSecrets: secretsIn,
    findFiles: filesTouchedBy,
    ...options,
  });
  const list = (filter = {}) => listSessions(index, filter, { limit: 1000 }).sessions;
  const messages = (key, view = 'history') => [...readMessages(index, getSession(index, key), view)];
  const search = (query, request = {}) =>
    searchSessions(index, { query, limit: 50, maskFor: () => (text) => text, ...request });
  const found = async (query, request) => (await search(query, request)).results.map(({ session }) => session.id);
  /** Everything that must not depend on how the index came about. */
  const contents = () =>
    list().map(({ rowId, addedAt, revision, ...session }) => ({
      session,
      history: messages(session),
      live: messages(session, 'live'),
    }));
  return { index, indexer, readers, data, list, messages, search, found, contents };
}
