import { UPDATE_OPENING } from '@baton/agents';
import type { SessionKey } from '@baton/session';
import { getSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed } from '../../machine/agents.ts';
import { readSettings } from '../../machine/settings.ts';
import { keyOf } from '../../sessions/lineage.ts';
import { catchUpLater, successorsOf } from '../../sessions/successors.ts';
import { hasWorked, stretchOf } from '../facts/own-work.ts';
import { heardUpTo, noteHeard, positionOf } from './heard.ts';

/** What one delivery of reports holds. */
const MAX_QUEUED_CHARS = 9500;
const RESUMED = 'Unless the user has asked for something, say in a line or two where the work stands, and wait.';

/** What a session's successors have done that it has not heard of. */
export interface Update {
  /** The agents and sessions that did it, in words. */
  where: string;
  /** The handoff that the work left by. */
  handoffId: string;
  /** Records it as told, and returns the text. Undefined if it does not fit, or another process came first. */
  take(maxChars: number): string | undefined;
}

export async function updateFor(baton: Baton, key: SessionKey): Promise<Update | undefined> {
  const { store, index } = baton;
  const isHandedOff = store.handoffs.from(key).some(({ kind }) => kind === 'handoff');
  if (!isHandedOff || readSettings(store).hooksOff.includes('way-back')) return undefined;
  const session = getSession(index, key) ?? (await baton.indexer.catchUpNamed(keyOf(key)))[0];
  if (!session) return undefined;
  await catchUpLater(baton, session);
  const successors = successorsOf(baton, session);
  const stretches = successors
    .map((link) => ({
      ...stretchOf(baton, link, heardUpTo(baton, key, link.session)),
      upTo: positionOf(baton, link.session),
    }))
    .filter((stretch) => stretch.upTo > stretch.after && hasWorked(baton, stretch));
  const handoffId = successors[0]?.handoff?.id;
  if (!handoffId || stretches.length === 0) return undefined;

  const names = stretches.map(({ session }) => `${agentNamed(baton, session.agent).label} (${session.ref})`);
  const where = new Intl.ListFormat('en-GB').format(names);
  const opening = `${UPDATE_OPENING} This is what happened in ${where} since you last heard. The user's constraints hold here too, and a later one wins. Files may have changed, so read them again.]`;
  // The tokenizer takes a moment to load, and a hook usually has nothing to say.
  const excerpt = (await import('../facts/excerpts.ts')).updateOf(baton, session, stretches, opening);
  const noteAll = (): boolean =>
    stretches.map((stretch) => noteHeard(baton, key, stretch.session, stretch.upTo)).includes(true);
  if (!excerpt) return void store.atomically(noteAll);
  return {
    where,
    handoffId,
    take(maxChars) {
      const text = excerpt(maxChars);
      return text && noteAll() ? text : undefined;
    },
  };
}

/** Puts the update among the session's waiting reports, which a resume brings along even where no hook is set up. */
export async function queueUpdate(baton: Baton, key: SessionKey): Promise<void> {
  const update = await updateFor(baton, key);
  if (!update) return;
  baton.store.atomically(() => {
    const text = update.take(MAX_QUEUED_CHARS - RESUMED.length);
    const row = { handoffId: update.handoffId, kind: 'update', ending: null } as const;
    if (text) baton.store.reports.add({ ...row, text: `${text}\n\n${RESUMED}` });
  });
}
