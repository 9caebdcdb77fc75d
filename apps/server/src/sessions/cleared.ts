import { TEXT_SOURCE } from '@baton/agents';
import type { SessionKey } from '@baton/session';
import { type IndexedSession, listSessions } from '@baton/store';
import type { Baton } from '../baton.ts';
import { realPath } from '../system/paths.ts';
import { keyOf } from './lineage.ts';

const MAX_CANDIDATES = 50;
/** An agent says that it is leaving a session, and then at once that it has begun another. */
const SAME_CLEAR_MS = 30_000;

const LEFT_AT = 'cleared-at';
const BEGAN_AT = 'began-by-clear-at';

export const noteLeft = ({ store }: Baton, key: SessionKey): void => void store.marks.change(key, LEFT_AT, Date.now());

export const noteBegun = ({ store }: Baton, key: SessionKey): void =>
  void store.marks.change(key, BEGAN_AT, Date.now());

export const wasClearedSince = ({ store }: Baton, key: SessionKey, time: number): boolean =>
  (store.marks.get(key, LEFT_AT) ?? 0) > time;

/** The session that was cleared to make this one, else the last other one in the folder. */
export function sessionBefore(
  { index, store }: Baton,
  key: SessionKey | undefined,
  cwd: string,
): IndexedSession | undefined {
  const filter = { cwd: realPath(cwd), exceptAgent: TEXT_SOURCE };
  const { sessions } = listSessions(index, filter, { limit: MAX_CANDIDATES, offset: 0 });
  const others = sessions.filter((session) => !key || keyOf(session) !== keyOf(key));
  const beganAt = key && store.marks.get(key, BEGAN_AT);
  if (!beganAt) return others[0];
  const sameAgent = others.filter(({ agent }) => agent === key.agent);
  const gapOf = (session: SessionKey): number => Math.abs(beganAt - (store.marks.get(session, LEFT_AT) ?? 0));
  const [cleared] = sameAgent.filter((each) => gapOf(each) < SAME_CLEAR_MS).sort((a, b) => gapOf(a) - gapOf(b));
  // Not every agent says which session it left.
  return cleared ?? sameAgent[0] ?? others[0];
}
