import type { Message } from '@baton/session';
import { eq } from 'drizzle-orm';
import { readMessages } from '../messages/read.ts';
import { type Index, perIndex } from '../open-index.ts';
import { type SessionRow, sessions } from '../schema.ts';
import { sessionAt } from '../sessions/lookup.ts';
import { readingOf } from '../sessions/rows.ts';
import { storedKeys } from './stored-batches.ts';

/** Sessions are compared in pairs, so a larger family is left to what its reader says. */
const MAX_FAMILY_SESSIONS = 32;

const relativesOf = perIndex(({ sqlite }) =>
  sqlite
    .prepare<[Pick<SessionRow, 'agent' | 'id' | 'origin' | 'parentId'>], number>(`
      select row_id from sessions
      where row_id in (
          select row_id from sessions where origin = :origin
          union all select row_id from sessions where parent_id = :id
          union all select row_id from sessions where id = :parentId)
        and agent = :agent and not shadowed and parent_kind is not 'subagent'
      limit ${MAX_FAMILY_SESSIONS}`)
    .pluck(),
);

interface Member {
  session: SessionRow;
  /** Its history, with the hash of each key. */
  entries: { n: number; at: number; identity: string }[];
}

function toMember(index: Index, session: SessionRow): Member {
  const keys = Buffer.concat(storedKeys(index, session.rowId));
  // Some agents' keys are unique only within a session, so a copy must also have the same length.
  const entry = ({ n, at, text }: Message) => ({
    n,
    at,
    identity: `${keys.toString('hex', (n - 1) * 8, n * 8)} ${text.length}`,
  });
  return { session, entries: Array.from(readMessages(index, session, 'history'), entry) };
}

/** How many of the fork's first messages the other also has. */
function copiedCount(fork: Member, other: Member): number {
  const known = new Set(other.entries.map(({ identity }) => identity));
  const firstOwn = fork.entries.findIndex(({ identity }) => !known.has(identity));
  return firstOwn === -1 ? fork.entries.length : firstOwn;
}

/** Of two sessions that began alike, the original is the one that went on first, or did not go on at all. */
function byAge(a: Member, b: Member): number {
  const shared = copiedCount(a, b);
  const next = ({ entries }: Member): number => entries[shared]?.at ?? 0;
  return next(a) - next(b) || a.session.modifiedAt - b.session.modifiedAt || a.session.id.localeCompare(b.session.id);
}

/** Among the older sessions that it began like, the oldest of those that it shares the most with. */
function inferParent(member: Member, older: Member[]): Member | undefined {
  const [best] = older
    .filter(({ session }) => session.origin === member.session.origin)
    .map((parent) => ({ parent, shared: copiedCount(member, parent) }))
    .sort((a, b) => b.shared - a.shared);
  return best?.shared ? best.parent : undefined;
}

/** Finds the parents of forks whose agent records none, and how much of its parent each fork copied. */
export function linkForks(index: Index, { agent, id, origin, parentId, parentKind }: SessionRow): void {
  const relatives = parentKind === 'subagent' ? [] : relativesOf(index).all({ agent, id, origin, parentId });
  if (relatives.length < 2) return;
  const family = relatives
    .flatMap((rowId) => sessionAt(index, rowId) ?? [])
    .map((session) => toMember(index, session))
    .sort(byAge);
  const declaredParent = ({ session }: Member) => readingOf(index, session.rowId)?.meta.parent?.id;
  const undeclared = family.filter((member) => !declaredParent(member));

  for (const member of family) {
    const declared = declaredParent(member);
    const parent = declared
      ? family.find(({ session }) => session.id === declared)
      : inferParent(member, undeclared.slice(0, undeclared.indexOf(member)));
    // Nothing can be said of a relative whose own family is not all here.
    if (!parent && (declared || member.session.origin !== origin)) continue;
    index.orm
      .update(sessions)
      .set({
        parentId: parent?.session.id ?? null,
        parentKind: parent ? 'fork' : null,
        copiedUpTo: (parent && member.entries[copiedCount(member, parent) - 1]?.n) ?? 0,
      })
      .where(eq(sessions.rowId, member.session.rowId))
      .run();
  }
}
