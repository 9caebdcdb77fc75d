import { codeOf, messageOf, plural, READER_VERSION, type SessionKey, type Source } from '@baton/session';
import { appendNumbers, countOf, type Run, withoutNumbers } from '../messages/runs.ts';
import type { Index } from '../open-index.ts';
import type { Reading, SessionRow } from '../schema.ts';
import {
  copiesOf,
  isForgotten,
  readFromStart,
  readingOf,
  saveReading,
  saveSession,
  showBestCopy,
} from '../sessions/rows.ts';
import { addSecrets, type FoundSecret } from '../sessions/secrets.ts';
import type { Batch } from './batch.ts';
import { describeSession } from './describe.ts';
import { newReading, newSession } from './new-session.ts';
import type { Found, Pass } from './pass.ts';
import { keepLost, recognize } from './rewrites.ts';
import { storeMessages } from './store-messages.ts';
import { dropSteps, storeBatch, storedSteps } from './stored-batches.ts';
import { isOutdated, learnFromStored } from './upgrade.ts';

interface State {
  session: SessionRow;
  reading: Reading;
}

export const keyOf = ({ reader, source }: Found): SessionKey => ({ agent: reader.agent, id: source.id });

export function loadState(index: Index, found: Found): Partial<State> & { copies: SessionRow[] } {
  const copies = copiesOf(index, keyOf(found));
  const session = copies.find(({ file }) => file === found.source.file);
  return { copies, session, reading: session && readingOf(index, session.rowId) };
}

function resolveViews(pass: Pass, { session, reading }: State): State {
  const { index, reader, numbering, steps } = pass;
  const from = reading.resolvedBatches;
  const pending = from === null ? undefined : storedSteps(index, session.rowId, from);
  if (pending?.length === 0) return { session, reading };

  const extension = pending && reader.extend(reading.tail, pending);
  const resolved = extension ?? reader.resolve(steps ?? storedSteps(index, session.rowId, 0));
  const numbers = (keys: string[]): number[] => keys.map(numbering.find).filter((n) => n !== undefined);
  const [history, live] = [numbers(resolved.history), numbers(resolved.live)];
  const { warning, ...views } = extension
    ? {
        history: appendNumbers(reading.history, history),
        live: appendNumbers(reading.live, live),
        warning: session.warning,
      }
    : keepLost(pass, reading, { history, live });
  return {
    session: { ...session, warning: warning ?? resolved.warning ?? null },
    reading: { ...reading, ...views, tail: resolved.tail, resolvedBatches: reading.batchCount },
  };
}

function advance(before: Reading, batch: Batch, { detail = null }: Source): Reading {
  const reading = batch.restart ? { ...before, skipped: {}, resolvedBatches: null } : before;
  const skipped: Reading['skipped'] = { ...reading.skipped };
  for (const reason of batch.skipped) skipped[reason] = (skipped[reason] ?? 0) + 1;
  const meta = { ...reading.meta, ...batch.meta };
  return { ...reading, meta, skipped, detail, cursor: batch.cursor, batchCount: reading.batchCount + 1 };
}

/** After a rewrite, each message counts as lost until the source shows it again. */
function noteLosses(pass: Pass, { session, reading }: State, batch: Batch): Reading {
  const everything: Run[] = pass.numbering.count() > 0 ? [[1, pass.numbering.count()]] : [];
  if (batch.restart) pass.unseen = everything;
  if (pass.unseen.length === 0 && reading.lost.length === 0) return reading;

  const seen = recognize(pass, session.rowId, batch);
  // What a new reader passes over in a file that is still whole was never a message.
  const isOnlyUpgrade = isOutdated(session) && pass.source.bytes >= session.bytes && seen.length > 0;
  if (isOutdated(session) && !isOnlyUpgrade) learnFromStored(pass.index, pass.finders, session);
  const missing = batch.restart && !isOnlyUpgrade ? everything : reading.lost;
  const lost = withoutNumbers(missing, seen);
  // A message that has come back is in the views already, so they cannot simply be extended.
  return { ...reading, lost, resolvedBatches: countOf(lost) < countOf(missing) ? null : reading.resolvedBatches };
}

function problemOf({ skipped, meta, history }: Reading, { bytes, empty }: SessionRow): string | null {
  if (bytes === 0 && empty) return 'empty file';
  const counts = Object.entries(skipped).map(([reason, count]) => `${plural(count, 'row')} skipped: ${reason}`);
  const saidNothing = history.length === 0 && Object.keys(meta).length === 0;
  return counts.join('; ') || (saidNothing ? 'no conversation found' : null);
}

/** Views are resolved after the last batch, and after the first of a long session so that it is listed early. */
function settle(pass: Pass, state: State, { isLast }: Batch): State {
  if (!isLast && !(state.session.empty && state.reading.batchCount === 1)) return state;
  let resolved: State;
  try {
    resolved = resolveViews(pass, state);
  } catch (error) {
    // A failure of the database has a code. Any other is the reader's, and costs only this session.
    if (codeOf(error)) throw error;
    return { ...state, session: { ...state.session, problem: messageOf(error) } };
  }
  const { session, reading } = resolved;
  const described = describeSession(pass.index, session, reading);
  if (isLast) {
    return { session: { ...described, stamp: pass.source.stamp, problem: problemOf(reading, described) }, reading };
  }
  return {
    session: { ...described, updatedAt: session.modifiedAt, stop: null, warning: null },
    reading: { ...reading, resolvedBatches: null },
  };
}

const sameViews = (a: Reading, b: Reading): boolean =>
  JSON.stringify([a.history, a.live]) === JSON.stringify([b.history, b.live]);

/** Undefined if another process got there first, or the session was forgotten meanwhile. */
export function commit(pass: Pass, batch: Batch, secrets: FoundSecret[]): SessionRow | undefined {
  const { index, reader, source, numbering, paths } = pass;
  const stored = loadState(index, pass);
  if ((stored.reading?.batchCount ?? 0) !== pass.batchCount || isForgotten(index, keyOf(pass))) return undefined;

  const before = stored.session ?? newSession(index, reader.agent, source, stored.copies[0]);
  const { rowId } = before;
  const earlier = stored.reading ?? newReading(rowId);
  const advanced = noteLosses(pass, { session: before, reading: advance(earlier, batch, source) }, batch);
  const revision = before.revision + 1;
  if (batch.restart && stored.session) dropSteps(index, rowId);
  if (batch.restart) pass.steps = [];
  const steps = reader.pack?.(batch.steps) ?? batch.steps;
  for (const step of steps) pass.steps?.push(step);
  const target = { session: rowId, revision, cwd: advanced.meta.cwd, numbering, paths };
  const messagesChanged = storeMessages(index, pass.finders, target, batch);
  addSecrets(index, rowId, secrets);
  storeBatch(index, rowId, pass.batchCount++, numbering.takeAdded(), steps);

  const { bytes, modifiedAt } = source;
  const unsettled = { ...before, stamp: null, gone: false, bytes, modifiedAt, readerVersion: READER_VERSION };
  const { session, reading } = settle(pass, { session: unsettled, reading: advanced }, batch);
  const changed = messagesChanged || !sameViews(advanced, reading);
  saveSession(index, changed ? { ...session, revision } : session);
  saveReading(index, reading);
  // A cursor vouches only for the ends of what was read. A change that left the size alone may lie between them.
  const isUnexplained = !batch.restart && !changed && JSON.stringify(earlier.meta) === JSON.stringify(reading.meta);
  pass.mustStartOver = isUnexplained && before.bytes === bytes && ![null, source.stamp].includes(before.stamp);
  if (pass.mustStartOver) readFromStart(index, rowId);
  if (stored.copies.some((copy) => copy.rowId !== rowId)) showBestCopy(index, session);
  return session;
}

export function recordFailure(index: Index, found: Found, reason: string): SessionRow | undefined {
  if (isForgotten(index, keyOf(found))) return undefined;
  const stored = loadState(index, found);
  const session = stored.session ?? newSession(index, found.reader.agent, found.source, stored.copies[0]);
  saveSession(index, { ...session, problem: reason });
  return session;
}
