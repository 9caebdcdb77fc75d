import { extractFacts, FACTS_VERSION, type Facts } from '@baton/brief/facts';
import {
  digestOf,
  digestWhileRead,
  type IndexedSession,
  keptDigest,
  readMessages,
  type Trailing,
  undigestedSessions,
} from '@baton/store';
import type { Baton } from '../../baton.ts';

/** From this length on, working out a session's facts takes long enough to hold up the dashboard. */
const LONG_SESSION_MESSAGES = 3000;
const PREPARED_SESSIONS = 10;

/** A session's history, up to a message or to its end. */
export type FactsRequest = Pick<IndexedSession, 'rowId' | 'revision'> & { upTo?: number };

/** A draft waits for no other session. What is only being looked at waits its turn. */
export type Urgency = 'now' | 'in-turn';

type Reading = Pick<Baton, 'config' | 'index'>;

const versionOf = ({ config }: Reading): string => `${config.version} ${FACTS_VERSION}`;

export const keptFacts = (baton: Reading, request: FactsRequest): Facts | undefined =>
  request.upTo === undefined ? keptDigest(baton.index, request, versionOf(baton)) : undefined;

/** Holds this thread for as long as it takes. */
export function readFacts(baton: Reading, request: FactsRequest): Facts {
  const extract = (): Facts => extractFacts(readMessages(baton.index, request, 'history', request));
  return request.upTo === undefined ? digestOf(baton.index, request, versionOf(baton), extract) : extract();
}

/** Holds this thread until another process has read the session. */
export const readFactsWhileRead = (baton: Reading, session: Pick<IndexedSession, 'rowId'>, trailing: Trailing): void =>
  digestWhileRead(baton.index, session, versionOf(baton), trailing, extractFacts);

export async function factsOf(
  baton: Baton,
  { rowId, revision, messageCount }: IndexedSession,
  { upTo, urgency = 'now' }: { upTo?: number; urgency?: Urgency } = {},
): Promise<Facts> {
  const request = { rowId, revision, upTo };
  // Another process cannot see what this one has read into its own copy of a read-only index.
  if (!baton.dashboard || baton.index.isCopy || messageCount < LONG_SESSION_MESSAGES) return readFacts(baton, request);
  const facts = keptFacts(baton, request) ?? (await baton.dashboard.readFactsAside(request, urgency));
  // Should the helper fail, this meets and reports the same failure.
  return facts ?? readFacts(baton, request);
}

/** The long sessions that are likeliest to be handed off, and whose facts are not ready for that. */
export const unpreparedSessions = (baton: Reading): IndexedSession[] =>
  baton.index.readOnly
    ? []
    : undigestedSessions(baton.index, versionOf(baton), {
        minMessages: LONG_SESSION_MESSAGES,
        newest: PREPARED_SESSIONS,
      });
