import { messageAt } from '../messages/read.ts';
import { type Index, inSnapshot } from '../open-index.ts';
import type { SessionRow } from '../schema.ts';
import { isForgotten } from '../sessions/rows.ts';
import type { FoundSecret } from '../sessions/secrets.ts';
import { type Batch, batchesOf, ReadFailure } from './batch.ts';
import { commit, keyOf, loadState, recordFailure } from './commit.ts';
import type { Finders } from './finders.ts';
import { linkForks } from './forks.ts';
import { secretsInBatch } from './learn-secrets.ts';
import { createNumbering } from './numbering.ts';
import type { Found, Pass } from './pass.ts';
import { storedNumbering } from './stored-batches.ts';
import { isCurrent, isOutdated } from './upgrade.ts';

/** Undefined if there is nothing to read. */
function beginPass(index: Index, finders: Finders, found: Found): Pass | undefined {
  const { reader, source } = found;
  const { session, reading } = loadState(index, found);
  if (isForgotten(index, keyOf(found)) || (session && isCurrent(session, source))) return undefined;
  const cursor = session && isOutdated(session) ? undefined : (reading?.cursor ?? undefined);
  return {
    ...found,
    index,
    finders,
    unseen: [],
    mustStartOver: false,
    batches: batchesOf(() => reader.parse(source, cursor), cursor === undefined),
    numbering: session ? storedNumbering(index, session.rowId) : createNumbering([]),
    paths: new Set(),
    batchCount: reading?.batchCount ?? 0,
    steps: undefined,
    mayHaveRelatives: !session?.stamp || session.empty || isOutdated(session),
  };
}

/** The call of a result that comes in a later batch. */
function storedCall(pass: Pass, key: string): string | undefined {
  const { session } = loadState(pass.index, pass);
  return session && messageAt(pass.index, session, pass.numbering.find(key) ?? 0)?.text;
}

/** Reads a source one batch at a time. */
export interface SourceReading {
  isDone(): boolean;
  /** Reads the next batch, which needs no lock, and returns what commits it inside a transaction. */
  next(): () => SessionRow | undefined;
  /** Lets go of the source's file. A later `next` opens it again. */
  close(): void;
}

/**
 * A batch is committed with its cursor, so the caller may stop, or be killed, at any point. Any number of processes
 * may read one source at once: one that is overtaken starts again from where the other got to.
 */
export function startReading(index: Index, finders: Finders, found: Found): SourceReading {
  let pass: Pass | undefined;
  let isDone = false;

  function close(): void {
    pass?.batches.return(undefined);
    pass = undefined;
  }

  function fail(error: unknown): SessionRow | undefined {
    if (!(error instanceof ReadFailure)) throw error;
    isDone = true;
    close();
    return recordFailure(index, found, error.message);
  }

  function store(current: Pass, batch: Batch, secrets: FoundSecret[]): SessionRow | undefined {
    const session = commit(current, batch, secrets);
    if (!session || batch.isLast) close();
    isDone = session !== undefined && batch.isLast && !current.mustStartOver;
    if (session && isDone && current.mayHaveRelatives) linkForks(index, session);
    return session;
  }

  function next(): () => SessionRow | undefined {
    pass ??= inSnapshot(index, () => beginPass(index, finders, found));
    const current = pass;
    isDone = !current;
    try {
      const batch = current?.batches.next().value;
      if (!current || !batch) return () => undefined;
      const secrets = secretsInBatch(current, batch, (key) => storedCall(current, key));
      return () => store(current, batch, secrets);
    } catch (error) {
      return () => fail(error);
    }
  }

  return { isDone: () => isDone, next, close };
}
