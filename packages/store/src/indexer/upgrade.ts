import { READER_VERSION, type Source } from '@baton/session';
import { everyMessage } from '../messages/read.ts';
import { atomically, type Index, perIndex } from '../open-index.ts';
import type { SessionRow } from '../schema.ts';
import { sessionAt } from '../sessions/lookup.ts';
import { readFromStart, saveSession } from '../sessions/rows.ts';
import { addSecrets } from '../sessions/secrets.ts';
import type { Finders } from './finders.ts';
import { secretsInMessage } from './learn-secrets.ts';
import { storePaths, touchedPaths } from './store-paths.ts';

const outdatedAndGone = perIndex(({ sqlite }) =>
  sqlite.prepare<[number], number>('select row_id from sessions where gone and reader_version < ?').pluck(),
);

export const isOutdated = ({ readerVersion }: Pick<SessionRow, 'readerVersion'>): boolean =>
  readerVersion < READER_VERSION;

/** Whether a source has nothing to add to its session. */
export const isCurrent = (
  session: Pick<SessionRow, 'stamp' | 'readerVersion'> & { gone: boolean | number },
  { stamp }: Source,
): boolean => session.stamp === stamp && !session.gone && !isOutdated(session);

/** For messages that cannot be read again: works out from the stored ones what a reading would. */
export function learnFromStored(index: Index, finders: Finders, session: SessionRow): void {
  const paths: string[] = [];
  for (const message of everyMessage(index, session)) {
    addSecrets(index, session.rowId, secretsInMessage(finders.findSecrets, message));
    if (message.kind === 'tool') paths.push(...touchedPaths(finders, message));
  }
  storePaths(index, { session: session.rowId, cwd: session.cwd ?? undefined, paths: new Set() }, paths);
}

/** Sessions that an earlier version indexed and whose source is gone. The others are read again. */
export async function upgradeKeptSessions(index: Index, finders: Finders, pause: () => Promise<void>): Promise<void> {
  for (const rowId of outdatedAndGone(index).all(READER_VERSION)) {
    atomically(index, () => {
      const session = sessionAt(index, rowId);
      if (!session?.gone || !isOutdated(session)) return;
      learnFromStored(index, finders, session);
      saveSession(index, { ...session, readerVersion: READER_VERSION });
      readFromStart(index, rowId);
    });
    await pause();
  }
}
