import { BatonError, oneLine, printable, type SessionKey } from '@baton/session';
import { getSession, type IndexedSession, listSessions, type TitleChange } from '@baton/store';
import type { Baton } from '../baton.ts';
import { enqueue, type JobWork } from '../handoffs/jobs.ts';
import { readSettings } from '../machine/settings.ts';
import { chooseModel, problemWith } from '../models/choose-model.ts';
import { titleOf } from '../sessions/find-session.ts';
import { keyOf, parentOf } from '../sessions/lineage.ts';
import { showTitle } from '../sessions/show-title.ts';

const MAX_TITLE_CHARS = 200;
/** Turning the setting on must not send years of sessions to a model. */
const NEWEST_SESSIONS = 30;
const MIN_MESSAGES = 2;
/** A session has moved on when it has grown by this many messages, and by half. */
const GROWTH_MESSAGES = 20;
const GROWTH_FACTOR = 1.5;

function saveTitle(baton: Baton, session: IndexedSession, change: TitleChange): string {
  showTitle(baton, baton.store.titles.put(session, change));
  return titleOf(getSession(baton.index, session) ?? session);
}

/** Puts the titles back into an index that was made anew, or that a crash left behind. Returns whether any was. */
export function restoreTitles(baton: Baton): boolean {
  return !baton.index.readOnly && baton.store.titles.all().filter((row) => showTitle(baton, row)).length > 0;
}

/** An empty title goes back to the automatic one. Returns the title that now shows. */
export function renameSession(baton: Baton, session: IndexedSession, typed: string): string {
  const title = oneLine(printable(typed));
  if (title.length > MAX_TITLE_CHARS)
    throw new BatonError('title_too_long', `A title has at most ${MAX_TITLE_CHARS} characters.`, 'Shorten it.');
  return saveTitle(baton, session, { renamed: title || null, prefersGenerated: false });
}

async function generated(baton: Baton, session: IndexedSession, signal: AbortSignal): Promise<TitleChange> {
  const { askForTitle } = await import('./ask-for-title.ts');
  return { generated: await askForTitle(baton, session, signal), generatedFrom: session.messageCount };
}

/** The user asked for it, so it replaces a rename and the agent's own title. */
export async function generateTitle(baton: Baton, session: IndexedSession, signal: AbortSignal): Promise<string> {
  return saveTitle(baton, session, {
    ...(await generated(baton, session, signal)),
    renamed: null,
    prefersGenerated: true,
  });
}

function wantsTitle(baton: Baton, session: IndexedSession): boolean {
  const { renamed, generatedFrom, prefersGenerated } = baton.store.titles.get(session) ?? {};
  // A handoff's title is the heading of the brief, which the index already shows.
  const hasBetter = session.agentTitle !== null || parentOf(baton, session)?.kind === 'handoff';
  if (renamed || (hasBetter && !prefersGenerated)) return false;
  const due = generatedFrom ? Math.max(generatedFrom + GROWTH_MESSAGES, generatedFrom * GROWTH_FACTOR) : MIN_MESSAGES;
  return session.messageCount >= due;
}

function titlesAreOn(baton: Baton): boolean {
  const choice = readSettings(baton.store).autoTitles ? chooseModel(baton) : undefined;
  return choice !== undefined && !problemWith(baton, choice);
}

export function queueTitles(baton: Baton): void {
  if (!titlesAreOn(baton)) return;
  for (const session of listSessions(baton.index, {}, { limit: NEWEST_SESSIONS, offset: 0 }).sessions) {
    const key = { kind: 'title', subject: keyOf(session) } as const;
    if (wantsTitle(baton, session) && !baton.store.jobs.get(key))
      enqueue(baton, key, { agent: session.agent, id: session.id } satisfies SessionKey);
  }
}

export const titleJob: JobWork = async (baton, { detail }, { signal }) => {
  const session = getSession(baton.index, detail as SessionKey);
  if (!session || !titlesAreOn(baton) || !wantsTitle(baton, session)) return () => {};
  const change = await generated(baton, session, signal);
  return () => {
    // It may have been forgotten meanwhile.
    if (getSession(baton.index, session)) saveTitle(baton, session, change);
  };
};
