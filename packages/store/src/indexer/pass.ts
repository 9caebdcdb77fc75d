import type { Json, Reader, Source } from '@baton/session';
import type { Run } from '../messages/runs.ts';
import type { Index } from '../open-index.ts';
import type { Batch } from './batch.ts';
import type { Finders } from './finders.ts';
import type { Numbering } from './numbering.ts';

export interface Found {
  reader: Reader;
  source: Source;
}

/** One attempt to read a source to its end. */
export interface Pass extends Found {
  index: Index;
  finders: Finders;
  numbering: Numbering;
  /** If this pass began at the start, the stored messages that it has not come across. */
  unseen: Run[];
  /** The files that the session touched, as far as this pass has had to know them. */
  paths: Set<string>;
  /** The commits that `numbering` and the reader's position reflect. */
  batchCount: number;
  batches: Generator<Batch, undefined>;
  /** All of the session's steps, if this pass has seen them all. It saves reading them back. */
  steps: Json[] | undefined;
  /** It has not been compared with other sessions yet, or not with all that it holds. */
  mayHaveRelatives: boolean;
  /** The source changed somewhere before the cursor. */
  mustStartOver: boolean;
}
