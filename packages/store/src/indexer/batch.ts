import { type Json, type MessageBody, messageOf, type ReadEvent, type SessionMeta } from '@baton/session';

export type ResultEvent = Extract<ReadEvent, { kind: 'result' }>;

/** What a reader found between two checkpoints. It is committed whole, with its cursor. */
export interface Batch {
  /** The source was rewritten, so the steps and meta of earlier batches are void. */
  restart: boolean;
  messages: Map<string, MessageBody>;
  /** Results of calls from earlier batches. */
  lateResults: ResultEvent[];
  steps: Json[];
  meta: SessionMeta;
  skipped: string[];
  cursor: Json;
  isLast: boolean;
}

/** A reader failed, as when a file is locked or vanishes. That costs one session, unlike a failure of the index. */
export class ReadFailure extends Error {}

const newBatch = (restart: boolean): Batch => ({
  restart,
  messages: new Map(),
  lateResults: [],
  steps: [],
  meta: {},
  skipped: [],
  cursor: null,
  isLast: false,
});

export function complete(message: MessageBody, { result, action }: ResultEvent): MessageBody {
  if (message.kind !== 'tool') return message;
  // On Node 20, adding a field after a spread gives each object a shape of its own, which is several times slower.
  return Object.assign({}, message, { action: action ?? message.action, result });
}

function collect(batch: Batch, event: Exclude<ReadEvent, { kind: 'restart' }>): void {
  switch (event.kind) {
    case 'message':
      batch.messages.set(event.key, event.body);
      return;
    case 'result': {
      const call = batch.messages.get(event.key);
      if (call) batch.messages.set(event.key, complete(call, event));
      else batch.lateResults.push(event);
      return;
    }
    case 'step':
      batch.steps.push(event.step);
      return;
    case 'meta':
      Object.assign(batch.meta, event.meta);
      return;
    case 'skipped':
      batch.skipped.push(event.reason);
      return;
    case 'checkpoint':
      batch.cursor = event.cursor;
      return;
  }
}

/** Holds each batch until the next event, which tells whether it was the last. */
export function* batchesOf(parse: () => Iterable<ReadEvent>, restart: boolean): Generator<Batch, undefined> {
  let batch = newBatch(restart);
  let atCheckpoint = false;
  try {
    for (const event of parse()) {
      if (atCheckpoint && event.kind !== 'checkpoint') {
        yield batch;
        batch = newBatch(false);
      }
      atCheckpoint = event.kind === 'checkpoint';
      if (event.kind === 'restart') batch = newBatch(true);
      else collect(batch, event);
    }
  } catch (cause) {
    throw new ReadFailure(messageOf(cause), { cause });
  }
  yield { ...batch, isLast: true };
}
