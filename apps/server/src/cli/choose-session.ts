import type { IndexedSession } from '@baton/store';
import type { Pane } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { callingSession, sessionInPane } from '../sessions/current-session.ts';
import { cannotTell, resolveSession, startedHere, titleOf } from '../sessions/find-session.ts';
import { isoTime } from '../sessions/present-session.ts';
import { age } from './format.ts';
import type { Output } from './output.ts';

const MAX_CHOICES = 20;

async function ask(candidates: IndexedSession[]): Promise<IndexedSession | undefined> {
  const { isCancel, select } = await import('@clack/prompts');
  const choice = await select({
    message: 'Baton cannot tell which session is meant. Which one?',
    options: candidates.map((session) => ({
      value: session,
      label: titleOf(session),
      hint: `${session.agent} · ${age(isoTime(session.updatedAt))} · ${session.ref}`,
    })),
  });
  return isCancel(choice) ? undefined : choice;
}

/** Like `resolveSession`, but `current` can be a given pane's, and a person is asked. Undefined if they cancel. */
export async function chooseSession(
  baton: Baton,
  out: Output,
  name: string | undefined,
  pane?: Pane,
): Promise<IndexedSession | undefined> {
  const meansCurrent = name === 'current' || (name === undefined && pane !== undefined);
  if (!meansCurrent) return resolveSession(baton, name);
  const caller = pane ? await sessionInPane(baton, pane) : await callingSession(baton);
  if (caller.session) return caller.session;
  if (!out.interactive) throw cannotTell(caller);
  const choices = caller.candidates.length > 0 ? caller.candidates : await startedHere(baton, MAX_CHOICES);
  if (choices.length === 0) throw cannotTell(caller);
  return ask(choices);
}
