import { shorten } from '@baton/session';
import { noteBegun, noteLeft, sessionBefore } from '../sessions/cleared.ts';
import { titleOf } from '../sessions/find-session.ts';
import { type Hook, isOn, ownSession, type Saying, saying, typed } from './hook.ts';

const TITLE_CHARS = 50;

export async function noteClearing(hook: Hook): Promise<Saying[]> {
  noteLeft(hook.baton, hook.key);
  await ownSession(hook);
  return [];
}

/** The user cleared the session to be rid of it, so the model is told nothing. */
export function offerPickup(hook: Hook): Saying[] {
  const { baton, key } = hook;
  noteBegun(baton, key);
  const cleared = isOn(hook, 'pickup-offer') && sessionBefore(baton, key, baton.config.cwd);
  if (!cleared) return [];
  const title = shorten(titleOf(cleared), TITLE_CHARS);
  return saying({ notice: `Baton: ${typed(hook, 'pickup')} brings in a brief of “${title}”.` });
}
