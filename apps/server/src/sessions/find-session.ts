import { TEXT_SOURCE } from '@baton/agents';
import { toSecret } from '@baton/brief/secrets';
import { BatonError, oneLine, shorten } from '@baton/session';
import { findSessions, type IndexedSession, listSessions } from '@baton/store';
import type { Baton } from '../baton.ts';
import { expandPath, isFile, realPath } from '../system/paths.ts';
import { type Caller, callingSession } from './current-session.ts';
import { awaitsLaunch } from './gone-on.ts';
import { parentOf } from './lineage.ts';
import { createRedactor } from './redact.ts';

const MAX_MATCHES_LISTED = 8;
const MAX_NAME_CHARS = 80;
/** "Copy reference" adds this, so that an agent can tell what the reference is for. */
const REFERENCE_PREFIX = /^baton:/;

export const titleOf = ({ title, titleSecrets }: IndexedSession): string =>
  oneLine(createRedactor(titleSecrets.map(toSecret)).mask(title));

const listed = (sessions: IndexedSession[]): string[] =>
  sessions.slice(0, MAX_MATCHES_LISTED).map((each) => `  ${each.ref}  ${each.agent}:${each.id}  ${titleOf(each)}`);

export function cannotTell({ candidates }: Caller, remedy = 'Name it, or use `last`.'): BatonError {
  const message = [`Baton cannot tell which session is calling. ${remedy}`, ...listed(candidates)].join('\n');
  return new BatonError('no_current_session', message);
}

function theOnly(matches: IndexedSession[], name: string): IndexedSession {
  const [first] = matches;
  const shown = shorten(name, MAX_NAME_CHARS);
  if (!first) {
    throw new BatonError('session_not_found', `No session matches "${shown}".`, 'Run `baton list` to see them.');
  }
  if (matches.length === 1) return first;
  const message = [`"${shown}" matches ${matches.length} sessions. Name one of them:`, ...listed(matches)].join('\n');
  throw new BatonError('session_ambiguous', message);
}

/** A session that is already indexed, by id, prefix or reference. */
export const findSession = ({ index }: Baton, name: string): IndexedSession =>
  theOnly(findSessions(index, name.replace(REFERENCE_PREFIX, '')), name);

/** The session that has exactly this reference or id. A prefix will not do, since it may as well be a word. */
export function sessionReferredTo({ index }: Baton, text: string): IndexedSession | undefined {
  const name = text.replace(REFERENCE_PREFIX, '');
  return findSessions(index, name).find(({ ref, agent, id }) => [ref, id, `${agent}:${id}`].includes(name));
}

/** As `findSession`, after reading whatever is new in it. The name is never taken for a path. */
export const freshSession = async ({ indexer }: Baton, name: string): Promise<IndexedSession> =>
  theOnly(await indexer.catchUpNamed(name.replace(REFERENCE_PREFIX, '')), name);

/** The newest sessions that an agent started in this folder or below. */
export async function startedHere(baton: Baton, limit: number): Promise<IndexedSession[]> {
  const { config, index, indexer } = baton;
  await indexer.catchUp({ fullText: false });
  const unstarted = baton.store.handoffs.all().filter(({ taken, startedAt }) => taken?.session && !startedAt);
  const { sessions } = listSessions(
    index,
    { cwd: realPath(config.cwd), exceptAgent: TEXT_SOURCE },
    { limit: limit + unstarted.length, offset: 0 },
  );
  return sessions.filter((session) => !awaitsLaunch(baton, session, parentOf(baton, session)?.handoff)).slice(0, limit);
}

async function lastSession(baton: Baton): Promise<IndexedSession> {
  const [newest] = await startedHere(baton, 1);
  if (newest) return newest;
  throw new BatonError(
    'session_not_found',
    `No session was started in ${baton.config.cwd}.`,
    'Run `baton list` and name one.',
  );
}

async function sessionInFile({ indexer }: Baton, file: string): Promise<IndexedSession> {
  const matches = await indexer.catchUpFile(file);
  if (matches.length > 0) return theOnly(matches, file);
  throw new BatonError('session_not_found', `${file} is not a session file of any agent that Baton reads.`);
}

/** A session in any of the ways that the command line can name one. */
export async function resolveSession(baton: Baton, name: string | undefined): Promise<IndexedSession> {
  if (name === 'last') return lastSession(baton);
  if (name === undefined || name === 'current') {
    const caller = await callingSession(baton);
    if (caller.session) return caller.session;
    if (name === undefined && caller.candidates.length === 0) return lastSession(baton);
    throw cannotTell(caller);
  }
  const file = expandPath(name, baton.config.cwd, baton.config.home);
  return isFile(file) ? sessionInFile(baton, file) : freshSession(baton, name);
}
