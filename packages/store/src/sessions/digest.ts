import { isDeepStrictEqual } from 'node:util';
import type { Message } from '@baton/session';
import { and, eq, sql } from 'drizzle-orm';
import { messagesIn, revisedSince, runsUpTo } from '../messages/read.ts';
import { countOf, positionOf, type Run, sliceRuns } from '../messages/runs.ts';
import { atomically, type Index } from '../open-index.ts';
import { digests, type SessionRow } from '../schema.ts';
import { sessionAt } from './lookup.ts';

/** Fewer are folded again in less time than it takes to save them. */
const MIN_SAVED_MESSAGES = 300;
/** The latest messages are the ones that get results, or are rewound, so they stay out of what is saved. */
const UNSETTLED_MESSAGES = 100;

/** A reduction of a history whose state can be saved. Saved states of another `version` are dropped. */
export interface Fold<State> {
  version: string;
  start(): State;
  step(state: State, messages: Iterable<Message>): State;
  save(state: State): string;
  load(saved: string): State;
}

type Stretch = Pick<SessionRow, 'rowId'> & { upTo?: number };

interface Digest {
  revision: number;
  /** The messages that it has taken in. */
  runs: Run[];
  state: string;
}

/** The saved state, if the history still starts with the very messages that it took in. */
function validDigest(index: Index, { rowId }: Stretch, version: string, history: Run[]): Digest | undefined {
  const isCurrent = and(eq(digests.session, rowId), eq(digests.basis, version));
  const digest = index.orm.select({ value: digests.value }).from(digests).where(isCurrent).get()?.value as
    | Digest
    | undefined;
  if (!digest || !isDeepStrictEqual(digest.runs, sliceRuns(history, 0, countOf(digest.runs)))) return undefined;
  return revisedSince(index, { rowId }, digest.revision).some((n) => positionOf(digest.runs, n) !== -1)
    ? undefined
    : digest;
}

function keep(index: Index, { rowId }: Stretch, basis: string, value: Digest): void {
  const save = index.orm
    .insert(digests)
    .values({ session: rowId, basis, value })
    .onConflictDoUpdate({ target: digests.session, set: { basis, value: sql`excluded.value` } });
  try {
    atomically(index, () => sessionAt(index, rowId) && save.run());
  } catch {
    // The disk is full or read-only. That only costs time, the next time.
  }
}

/** How many messages `foldHistory` would have to read. */
export function unfoldedCount(index: Index, stretch: Stretch, version: string): number {
  const history = runsUpTo(index, stretch, 'history');
  return countOf(history) - countOf(validDigest(index, stretch, version, history)?.runs ?? []);
}

/** Folds a history, to its end or up to a message. It starts from the saved state, so a new message costs only itself. */
export function foldHistory<State>(index: Index, stretch: Stretch, fold: Fold<State>): State {
  // Read first, so that a message that is revised meanwhile counts as revised since.
  const revision = sessionAt(index, stretch.rowId)?.revision ?? 0;
  const history = runsUpTo(index, stretch, 'history');
  const digest = validDigest(index, stretch, fold.version, history);
  const between = (from: number, to: number): Iterable<Message> =>
    messagesIn(index, stretch, sliceRuns(history, from, to - from));
  const [folded, total] = [countOf(digest?.runs ?? []), countOf(history)];
  let state = digest ? fold.load(digest.state) : fold.start();
  const settled = total - UNSETTLED_MESSAGES;
  if (settled - folded < MIN_SAVED_MESSAGES) return fold.step(state, between(folded, total));

  state = fold.step(state, between(folded, settled));
  keep(index, stretch, fold.version, { revision, runs: sliceRuns(history, 0, settled), state: fold.save(state) });
  return fold.step(state, between(settled, total));
}
