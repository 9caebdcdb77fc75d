import { extractFacts, FACTS_VERSION, type Facts, startExtraction } from '@baton/brief/facts';
import type { Reader } from '@baton/session';
import {
  checkpoint,
  digestOf,
  digestWhileRead,
  type IndexedSession,
  keptDigest,
  type Pause,
  readMessages,
  undigestedSessions,
} from '@baton/store';
import type { Baton } from '../../baton.ts';

/** From this length on, working out a session's facts takes long enough to hold up the dashboard. */
const LONG_SESSION_MESSAGES = 3000;
const PREPARED_SESSIONS = 10;
/** Most of what the user said before this point is still to be displaced by what they said later. */
const WORK_AHEAD_FROM_SHARE = 0.75;
const CHECKPOINT_MS = 400;
const POLL_MS = 10;
/** By then, whoever was reading the session has been killed or has turned to others. */
const PATIENCE_MS = 5000;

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
export function readFactsWhileRead(baton: Reading, session: Pick<IndexedSession, 'rowId'>, reader: Reader): void {
  const { extract, workAhead } = startExtraction();
  let idleSince = 0;
  let checkpointAt = 0;

  function wait({ idleRounds, shareRead }: Pause): void {
    if (idleRounds === 1) idleSince = performance.now();
    // The reader would otherwise have to wait for the disk itself.
    if (idleSince - checkpointAt > CHECKPOINT_MS) {
      checkpoint(baton.index);
      checkpointAt = idleSince;
    }
    if (performance.now() - idleSince > PATIENCE_MS) throw new Error('Nothing is reading this session.');
    if (shareRead < WORK_AHEAD_FROM_SHARE || !workAhead())
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }

  digestWhileRead(baton.index, session, versionOf(baton), { reader, wait }, extract);
}

export async function factsOf(
  baton: Baton,
  { rowId, revision, messageCount }: IndexedSession,
  { upTo, urgency = 'now' }: { upTo?: number; urgency?: Urgency } = {},
): Promise<Facts> {
  const request = { rowId, revision, upTo };
  // Another process cannot see what this one has read into its own copy of a read-only index.
  if (!baton.readFactsAside || baton.index.isCopy || messageCount < LONG_SESSION_MESSAGES)
    return readFacts(baton, request);
  const facts = keptFacts(baton, request) ?? (await baton.readFactsAside(request, urgency));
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
