import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { requestWriter, writingOf } from '../../handoffs/drafts/wanted-writer.ts';
import { findHandoff } from '../../handoffs/handoff-status.ts';
import { changeSettings } from '../../machine/settings.ts';
import { awaitWriter } from '../../writers/await-writer.ts';
import { interruptible } from '../interrupt.ts';
import type { Output } from '../output.ts';
import { awaitChoice, type Choice, type Consent } from './countdown.ts';

/** Waits here for the draft's writer, if it has one at work. Ctrl-C leaves the draft as it is. */
export async function finishWriting(baton: Baton, out: Output, id: string): Promise<HandoffRow> {
  const handoff = findHandoff(baton, id);
  if (!writingOf(baton, handoff)) return handoff;
  if (!out.interactive)
    return interruptible((signal) => awaitWriter(baton, id, { signal }).finally(() => signal.throwIfAborted()));

  out.note('Writing the brief. Ctrl-C takes the offline draft instead.');
  return interruptible((signal) => awaitWriter(baton, id, { signal, onProgress: out.note }));
}

/** Runs the writer until it ends or the user presses a key, which stops it. Undefined is no further choice. */
export function writeUntilKey(baton: Baton, id: string): Promise<Choice | undefined> {
  return interruptible(async (interrupt) => {
    const pressed = new AbortController();
    let progress = 'Starting';
    const onProgress = (text: string): void => {
      progress = text;
    };
    const done = awaitWriter(baton, id, { signal: AbortSignal.any([interrupt, pressed.signal]), onProgress });
    const choice = await awaitChoice({ writing: { done, progress: () => progress } });
    pressed.abort();
    await done;
    interrupt.throwIfAborted();
    return choice === 'cancel' || choice === 'quit' ? undefined : choice;
  });
}

export function takeConsent(baton: Baton, handoff: HandoffRow, consent: Consent): void {
  if (consent !== 'this-time') changeSettings(baton, { writer: consent === 'always' ? 'auto' : 'rules' });
  if (consent !== 'never') requestWriter(baton, handoff, 'auto');
}
