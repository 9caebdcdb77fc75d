import { type BriefContext, excerptOf } from '@baton/brief';
import type { IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { evidenceIn, evidenceOf } from './evidence.ts';
import { byTurn, cited, ownWork } from './own-work.ts';

const contextOf = ({ config }: Baton, { ref, agent, cwd }: IndexedSession): BriefContext => ({
  handoffId: '',
  title: '',
  source: { ref, agent, cwd: cwd ?? undefined },
  home: config.home,
  // What a hook adds is not searched for paths to attach.
  attachesPaths: false,
});

/** What must outlast a compaction. Undefined if there is nothing. */
export async function reminderOf(
  baton: Baton,
  session: IndexedSession,
  { tokens }: { tokens: number },
): Promise<string | undefined> {
  if (session.empty) return undefined;
  return excerptOf(await evidenceOf(baton, session), contextOf(baton, session), tokens, [
    'constraints',
    'done',
    'failed',
    'open',
  ]);
}

/** What some sessions did after given messages of theirs. Undefined if they did nothing. */
export async function updateOf(
  baton: Baton,
  stretches: { session: IndexedSession; after: number }[],
  { tokens }: { tokens: number },
): Promise<string | undefined> {
  const sessions = stretches.map(({ session }) => session);
  const messages = byTurn(stretches.map(({ session, after }) => cited(session, ownWork(baton, session, after))));
  const sections = ['request', 'constraints', 'happened', 'stopped', 'done', 'failed', 'open', 'files'] as const;
  return (
    sessions[0] &&
    excerptOf(evidenceIn(baton, sessions, messages), contextOf(baton, sessions[0]), tokens, [...sections])
  );
}
