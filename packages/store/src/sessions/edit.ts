import { BatonError, type SessionKey } from '@baton/session';
import { emptyLog } from '../database/log.ts';
import { atomically, type Index } from '../open-index.ts';
import { forgottenSessions } from '../schema.ts';
import { purgeRemovedWords, touchUpFullText } from '../search/update.ts';
import { mirrorForgotten } from './forgotten.ts';
import { childrenOf, getSession } from './lookup.ts';
import { copiesOf, removeSession, saveSession } from './rows.ts';

function requireWritable({ readOnly }: Index): void {
  if (!readOnly) return;
  throw new BatonError('read_only', "Baton's data folder is read-only here.", 'Run this where it can be written.');
}

/**
 * A `renamed` title comes before the agent's own, and a `suggested` one after it. Null clears a title, and one that
 * is left out stays.
 */
export function setTitles(
  index: Index,
  key: SessionKey,
  { renamed, suggested }: { renamed?: string | null; suggested?: string | null },
): void {
  requireWritable(index);
  atomically(index, () => {
    for (const copy of copiesOf(index, key)) {
      saveSession(index, {
        ...copy,
        renamedTitle: renamed === undefined ? copy.renamedTitle : renamed,
        suggestedTitle: suggested === undefined ? copy.suggestedTitle : suggested,
      });
    }
  });
  const session = getSession(index, key);
  if (session) touchUpFullText(index, [session.rowId]);
}

/** The session, then its subagents and theirs. */
export function withSubagents(index: Index, { agent, id }: SessionKey): SessionKey[] {
  const ids = new Set([id]);
  for (const parentId of ids) {
    for (const child of childrenOf(index, { agent, id: parentId })) {
      if (child.parentKind === 'subagent') ids.add(child.id);
    }
  }
  return [...ids].map((id) => ({ agent, id }));
}

/** Removes Baton's copy of a session and of its subagents, and never indexes them again. */
export function forgetSession(index: Index, session: SessionKey): void {
  requireWritable(index);
  const removed = atomically(index, () => {
    const keys = withSubagents(index, session);
    for (const key of keys) index.orm.insert(forgottenSessions).values(key).onConflictDoNothing().run();
    const rowIds = keys.flatMap((key) => copiesOf(index, key)).map(({ rowId }) => rowId);
    for (const rowId of rowIds) removeSession(index, rowId);
    return rowIds;
  });
  mirrorForgotten(index);
  touchUpFullText(index, removed);
  purgeRemovedWords(index);
  for (const sqlite of [index.sqlite, index.fullText]) emptyLog(sqlite);
}
