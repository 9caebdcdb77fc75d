import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { plural, type SessionKey } from '@baton/session';
import { type Damage, damagesIn, explainDamage } from '../database/damage.ts';
import { sessionOfMessage } from '../ids.ts';
import { atomically, type Index } from '../open-index.ts';
import { forgottenSessions } from '../schema.ts';
import { mirrorForgotten } from '../sessions/forgotten.ts';
import { sessionAt } from '../sessions/lookup.ts';
import { isForgotten, showBestCopy } from '../sessions/rows.ts';
import { type Identity, isSound, salvageSession } from './one-session.ts';
import { openWreck, type Wreck } from './wreck.ts';

const MAX_NAMED_SESSIONS = 10;

/** Which sessions there were is stored twice, in the table and in one of its indexes. Each is read from both ends. */
function identitiesIn(wreck: Wreck): Identity[] {
  const scans = [
    'not indexed order by row_id',
    'not indexed order by row_id desc',
    'indexed by sessions_source order by id',
    'indexed by sessions_source order by id desc',
  ];
  const rows = scans
    .flatMap((scan) => wreck.rows<Identity>(`select row_id as rowId, agent, id, file from sessions ${scan}`))
    .filter((row) => row.rowId > 0 && row.agent && row.id && row.file && isSound(row));
  return [...new Map(rows.map((row) => [row.rowId, row])).values()];
}

function salvage(wreck: Wreck, index: Index): string {
  for (const key of wreck.rows<SessionKey>('select agent, id from forgotten_sessions')) {
    if (key.agent && key.id) index.orm.insert(forgottenSessions).values(key).onConflictDoNothing().run();
  }
  const identities = identitiesIn(wreck).filter((identity) => !isForgotten(index, identity));
  const saved = identities
    .filter(({ rowId }) => !sessionAt(index, rowId))
    .map((identity) => salvageSession(wreck, index, identity));
  for (const identity of identities) showBestCopy(index, identity);
  if (identities.length === 0)
    return 'No session could be saved from it, so any that their agents had deleted are lost.';

  const owners = wreck.rows<{ id: number }>('select id from messages').map(({ id }) => sessionOfMessage(id));
  const nameless = [...new Set(owners)].filter((rowId) => rowId > 0 && !sessionAt(index, rowId)).length;
  const hurt = saved.filter(({ lostMessages }) => lostMessages > 0);
  const losses = [
    ...hurt.slice(0, MAX_NAMED_SESSIONS).map(({ ref, lostMessages }) => `${plural(lostMessages, 'message')} of ${ref}`),
    ...(hurt.length > MAX_NAMED_SESSIONS
      ? [`messages of ${plural(hurt.length - MAX_NAMED_SESSIONS, 'other session')}`]
      : []),
    ...(nameless > 0 ? [`${plural(nameless, 'session')}, unless its agent still has it`] : []),
  ];
  const lost = losses.length > 0 ? `Lost: ${losses.join('; ')}.` : 'No message was lost.';
  return `${plural(identities.length, 'session')} could be saved from it. ${lost}`;
}

const unsalvaged = ({ folder }: Index): Damage[] =>
  damagesIn(folder).filter(
    ({ file, aside, outcome }) => file === join(folder, 'index.db') && !outcome && existsSync(aside),
  );

/** Fills a new index from the damaged one that it replaced. If the process dies on the way, the next one does it. */
export function salvageIfDamaged(index: Index): void {
  for (const { aside } of unsalvaged(index)) {
    // Under the write lock, so that no other process indexes the same sessions meanwhile.
    const outcome = atomically(index, () => {
      if (!unsalvaged(index).some((damage) => damage.aside === aside)) return undefined;
      const wreck = openWreck(aside, index.sqlite);
      try {
        return salvage(wreck, index);
      } finally {
        wreck.close();
      }
    });
    mirrorForgotten(index);
    if (outcome) explainDamage(aside, outcome);
  }
}
