import { getSession, setTitles, type TitleRow } from '@baton/store';
import type { Baton } from '../baton.ts';

/** The index holds a copy of the titles, to list and to search by. Returns whether that changed. */
export function showTitle({ index }: Baton, { agent, sessionId: id, ...row }: TitleRow): boolean {
  const session = getSession(index, { agent, id });
  const renamed = row.renamed ?? (row.prefersGenerated ? row.generated : null);
  if (!session || (session.renamedTitle === renamed && session.suggestedTitle === row.generated)) return false;
  setTitles(index, session, { renamed, suggested: row.generated });
  return true;
}
