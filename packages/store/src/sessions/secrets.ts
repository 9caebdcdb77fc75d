import type { SessionKey } from '@baton/session';
import { type Index, perIndex } from '../open-index.ts';

export interface FoundSecret {
  label: string;
  value: string;
}

/** `call` is the command that printed the text, or the file that it is from. */
export type SecretFinder = (text: string, call?: string) => FoundSecret[];

const statements = perIndex(({ sqlite }) => ({
  add: sqlite.prepare<[number, string, string]>(
    'insert or ignore into secrets (session, value, label) values (?, ?, ?)',
  ),
  ofFamily: sqlite.prepare<[SessionKey], FoundSecret>(`
    with recursive family (id) as (
      select :id
      union select parent_id from sessions join family using (id) where agent = :agent and parent_kind = 'subagent'
      union select sessions.id from sessions join family on parent_id = family.id
        where agent = :agent and parent_kind = 'subagent')
    select value, min(label) as label from secrets
    where session in (select row_id from family cross join sessions using (id) where agent = :agent)
    group by value`),
}));

export function addSecrets(index: Index, session: number, found: FoundSecret[]): void {
  for (const { value, label } of found) statements(index).add.run(session, value, label);
}

/** What a session gives away, together with the subagents that it shares its work with. */
export const secretsOf = (index: Index, { agent, id }: SessionKey): FoundSecret[] =>
  statements(index).ofFamily.all({ agent, id });
