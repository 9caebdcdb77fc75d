import { codeOf, type Json, messageOf, plural, type Reader, type SessionKey, type Source } from '@baton/session';
import { appendNumbers } from '../messages/runs.ts';
import type { Index } from '../open-index.ts';
import type { Reading, SessionRow } from '../schema.ts';
import { copiesOf, isForgotten, readingOf, saveReading, saveSession, showBestCopy } from '../sessions/rows.ts';
import type { Batch } from './batch.ts';
import { describeSession } from './describe.ts';
import { newReading, newSession } from './new-session.ts';
import type { Numbering } from './numbering.ts';
import { storeMessages } from './store-messages.ts';
import { dropSteps, storeBatch, storedSteps } from './stored-batches.ts';

export interface Found {
  reader: Reader;
  source: Source;
}

/** One attempt to read a source to its end. */
export interface Pass extends Found {
  index: Index;
  numbering: Numbering;
  /** The files that the session touched, as far as this pass has had to know them. */
  paths: Set<string>;
  /** The commits that `numbering` and the reader's position reflect. */
  batchCount: number;
  batches: Generator<Batch, undefined>;
  /** All of the session's steps, if this pass has seen them all. It saves reading them back. */
  steps: Json[] | undefined;
  /** It has not been compared with other sessions yet, or not with all that it holds. */
  mayHaveRelatives: boolean;
}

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

function resolveViews({ index, reader, numbering, steps }: Pass, { session, reading }: State): State {
  const from = reading.resolvedBatches;
  const pending = from === null ? undefined : storedSteps(index, session.rowId, from);
  if (pending?.length === 0) return { session, reading };

  const extension = pending && reader.extend(reading.tail, pending);
  const resolved = extension ?? reader.resolve(steps ?? storedSteps(index, session.rowId, 0));
  const numbers = (keys: string[]): number[] => keys.map(numbering.find).filter((n) => n !== undefined);
  return {
    session: { ...session, warning: resolved.warning ?? (extension ? session.warning : null) },
    reading: {
      ...reading,
      history: appendNumbers(extension ? reading.history : [], numbers(resolved.history)),
      live: appendNumbers(extension ? reading.live : [], numbers(resolved.live)),
      tail: resolved.tail,
      resolvedBatches: reading.batchCount,
    },
  };
}

function advance(before: Reading, batch: Batch, { detail = null }: Source): Reading {
  const reading = batch.restart ? { ...before, meta: {}, skipped: {}, resolvedBatches: null } : before;
  const skipped: Reading['skipped'] = { ...reading.skipped };
  for (const reason of batch.skipped) skipped[reason] = (skipped[reason] ?? 0) + 1;
  const meta = { ...reading.meta, ...batch.meta };
  return { ...reading, meta, skipped, detail, cursor: batch.cursor, batchCount: reading.batchCount + 1 };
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
export function commit(pass: Pass, batch: Batch): SessionRow | undefined {
  const { index, reader, source, numbering, paths } = pass;
  const stored = loadState(index, pass);
  if ((stored.reading?.batchCount ?? 0) !== pass.batchCount || isForgotten(index, keyOf(pass))) return undefined;

  const before = stored.session ?? newSession(index, reader.agent, source, stored.copies[0]);
  const { rowId } = before;
  const advanced = advance(stored.reading ?? newReading(rowId), batch, source);
  const revision = before.revision + 1;
  if (batch.restart && stored.session) dropSteps(index, rowId);
  if (batch.restart) pass.steps = [];
  const steps = reader.pack?.(batch.steps) ?? batch.steps;
  for (const step of steps) pass.steps?.push(step);
  const target = { session: rowId, revision, cwd: advanced.meta.cwd, numbering, paths };
  const messagesChanged = storeMessages(index, target, batch);
  storeBatch(index, rowId, pass.batchCount++, numbering.takeAdded(), steps);

  const unsettled = { ...before, stamp: null, gone: false, bytes: source.bytes, modifiedAt: source.modifiedAt };
  const { session, reading } = settle(pass, { session: unsettled, reading: advanced }, batch);
  const changed = messagesChanged || !sameViews(advanced, reading);
  saveSession(index, changed ? { ...session, revision } : session);
  saveReading(index, reading);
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
