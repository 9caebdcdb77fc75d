import type { IndexedSession } from '@baton/store';
import type { Excerpt } from '../handoffs/facts/excerpts.ts';
import { type Hook, isOn, ownSession, type Saying } from './hook.ts';

/** How many compactions the session had at its last prompt. */
const SEEN = 'compactions-seen';
/** 1 if a reminder came with a compaction since then. An agent may run its hook before it has stored the summary. */
const REMINDED = 'reminded';

/** The tokenizer takes a moment to load, and a hook usually has nothing to say. */
const reminderFor = async ({ baton }: Hook, session: IndexedSession): Promise<Excerpt | undefined> =>
  (await import('../handoffs/facts/excerpts.ts')).reminderOf(baton, session);

export async function afterCompaction(hook: Hook, { untilPrompt }: { untilPrompt?: true }): Promise<Saying[]> {
  const session = isOn(hook, 'reminder') && (await ownSession(hook));
  const reminder = session && session.parentKind !== 'subagent' && (await reminderFor(hook, session));
  if (!reminder) return [];
  const say: Saying = (room) => {
    if (!untilPrompt) hook.baton.store.marks.change(hook.key, REMINDED, 1);
    return { context: reminder(room) };
  };
  return [say];
}

/** At a prompt, for a compaction that its agent ran no hook after, or whose hook could not answer. */
export async function missedReminder(hook: Hook): Promise<Saying[]> {
  const { marks } = hook.baton.store;
  const session = isOn(hook, 'reminder') && (await ownSession(hook));
  if (!session || session.parentKind === 'subagent') return [];
  const wasReminded = marks.get(hook.key, REMINDED) === 1;
  if (!wasReminded && session.compactions === (marks.get(hook.key, SEEN) ?? 0)) return [];
  const reminder = wasReminded || session.compactions === 0 ? undefined : await reminderFor(hook, session);
  const say: Saying = (room) => {
    const context = reminder?.(room);
    if (reminder && !context) return undefined;
    marks.change(hook.key, SEEN, session.compactions);
    marks.change(hook.key, REMINDED, 0);
    return { context };
  };
  return [say];
}
