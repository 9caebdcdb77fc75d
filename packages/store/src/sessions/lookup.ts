import { realpathSync } from 'node:fs';
import type { SessionKey, Source } from '@baton/session';
import { and, desc, eq, gte, inArray, lt, not, type SQL, sql } from 'drizzle-orm';
import { type Index, perIndex } from '../open-index.ts';
import { readings, sessions } from '../schema.ts';
import { type IndexedSession, selectSessions } from './session.ts';

const MAX_MATCHES = 20;
const LAST_CHARACTER = '\u{10ffff}';

const shown = not(sessions.shadowed);

const queries = perIndex((index) => ({
  byRowId: selectSessions(index)
    .where(eq(sessions.rowId, sql.placeholder('rowId')))
    .prepare(),
  byKey: selectSessions(index)
    .where(and(eq(sessions.id, sql.placeholder('id')), eq(sessions.agent, sql.placeholder('agent')), shown))
    .prepare(),
}));

export const sessionAt = (index: Index, rowId: number): IndexedSession | undefined =>
  queries(index).byRowId.get({ rowId });

export const getSession = (index: Index, { agent, id }: SessionKey): IndexedSession | undefined =>
  queries(index).byKey.get({ agent, id });

/** `claude:1f3a` names an agent and an id or a prefix of one; anything else is only the latter. */
export function parseName(name: string): { agent?: string; id: string } {
  const [, agent, id = name] = /^([a-z]+):(.+)$/s.exec(name) ?? [];
  return { agent, id };
}

/** The sessions that a reference, an id, `agent:id` or a prefix of an id may mean. An exact match stands alone. */
export function findSessions(index: Index, name: string): IndexedSession[] {
  if (name === '') return [];
  const { agent, id } = parseName(name);
  const ofAgent = agent ? eq(sessions.agent, agent) : undefined;
  const meanings: (SQL | undefined)[] = [
    eq(sessions.ref, name),
    and(ofAgent, eq(sessions.id, id)),
    and(ofAgent, gte(sessions.id, id), lt(sessions.id, id + LAST_CHARACTER)),
  ];
  for (const meaning of meanings) {
    const found = selectSessions(index).where(and(meaning, shown)).limit(MAX_MATCHES).all();
    if (found.length > 0) return found.sort((a, b) => b.updatedAt - a.updatedAt);
  }
  return [];
}

export function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

export const sessionsInFile = (index: Index, file: string): IndexedSession[] =>
  selectSessions(index)
    .where(inArray(sessions.file, [file, realPath(file)]))
    .orderBy(desc(sessions.updatedAt))
    .all();

/** The sessions whose last `Handoff:` line names this handoff, oldest first. */
export const sessionsOfHandoff = (index: Index, handoffId: string): IndexedSession[] =>
  selectSessions(index)
    .where(and(eq(sessions.lastHandoffId, handoffId), sql`parent_kind is not 'subagent'`, shown))
    .orderBy(sql`parent_kind is not null`, sessions.createdAt)
    .all();

/** Forks and subagents, oldest first. */
export const childrenOf = (index: Index, { agent, id }: SessionKey): IndexedSession[] =>
  selectSessions(index)
    .where(and(eq(sessions.parentId, id), eq(sessions.agent, agent), shown, not(sessions.empty)))
    .orderBy(sessions.createdAt)
    .all();

/** What the session's reader needs in order to follow a pointer. */
export function sourceOf({ orm }: Index, { rowId, id, file, stamp, modifiedAt, bytes }: IndexedSession): Source {
  const reading = orm.select({ detail: readings.detail }).from(readings).where(eq(readings.session, rowId)).get();
  return { id, file, stamp: stamp ?? '', modifiedAt, bytes, detail: reading?.detail ?? undefined };
}
