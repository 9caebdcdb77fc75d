export { type OpenOptions, openDatabase } from './database/open.ts';
export { openSqlite } from './database/sqlite.ts';
export * from './handoffs/index.ts';
export { createIndexer, type Indexer } from './indexer/indexer.ts';
export { messagesOfKinds } from './messages/of-kinds.ts';
export { isLost, messageAt, messagePage, outlineOf, readMessages } from './messages/read.ts';
export { openIndex } from './open.ts';
export { checkpoint, foreignChanges, type Index } from './open-index.ts';
export { facetsOf } from './search/facets.ts';
export { focusOn, wordsInCommon } from './search/focus.ts';
export { convincingPassages, findPassages, type Passage } from './search/passages.ts';
export { findByWords, type Mask, searchSessions } from './search/search.ts';
export { unsearchableSessions } from './search/update.ts';
export { type Fold, foldHistory, unfoldedCount } from './sessions/digest.ts';
export { forgetSession, setTitles } from './sessions/edit.ts';
export { isStrained, type SessionFilter } from './sessions/filter.ts';
export { noteLimit, standingOf } from './sessions/limits.ts';
export { countSessions, lastUses, listSessions, modelsUsed } from './sessions/list.ts';
export {
  childrenOf,
  findSessions,
  getSession,
  sessionsInFile,
  sessionsOfHandoff,
  sourceOf,
} from './sessions/lookup.ts';
export { secretsOf } from './sessions/secrets.ts';
export type { IndexedSession } from './sessions/session.ts';
export { hasSessionsIn, indexStatus } from './sessions/status.ts';
