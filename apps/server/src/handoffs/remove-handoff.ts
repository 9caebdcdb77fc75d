import { BatonError } from '@baton/session';
import type { Baton } from '../baton.ts';
import { findHandoff } from './handoff-status.ts';
import { settleLaunches } from './lifecycle/settle.ts';
import { transition } from './lifecycle/transition.ts';

/** Discards a draft, or takes a finished handoff off the list. */
export async function removeHandoff(baton: Baton, id: string): Promise<void> {
  findHandoff(baton, id);
  if (!transition(baton, id, 'remove')) {
    throw new BatonError('still_running', `${id} is still running.`, 'Quit its agent first.');
  }
  await settleLaunches(baton);
}
