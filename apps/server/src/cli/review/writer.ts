import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { writingOf } from '../../handoffs/drafts/wanted-writer.ts';
import { findHandoff } from '../../handoffs/handoff-status.ts';
import { awaitWriter } from '../../writers/await-writer.ts';
import { interruptible } from '../interrupt.ts';
import type { Output } from '../output.ts';

/** Waits here for the draft's writer, if it has one at work. Ctrl-C leaves the draft as the rules wrote it. */
export async function finishWriting(baton: Baton, out: Output, id: string): Promise<HandoffRow> {
  const handoff = findHandoff(baton, id);
  if (!writingOf(baton, handoff)) return handoff;
  if (!out.interactive)
    return interruptible((signal) => awaitWriter(baton, id, { signal }).finally(() => signal.throwIfAborted()));

  out.note("Writing the brief. Ctrl-C takes the rules' draft instead.");
  return interruptible((signal) => awaitWriter(baton, id, { signal, onProgress: out.note }));
}
