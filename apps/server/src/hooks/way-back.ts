import { updateFor } from '../handoffs/updates/update.ts';
import type { Hook, Saying } from './hook.ts';

/** What happened in the sessions that took this one's work over. */
export async function laterWork({ baton, key }: Hook): Promise<Saying[]> {
  const update = await updateFor(baton, key);
  if (!update) return [];
  const say: Saying = (room) => {
    const context = update.take(room);
    return context ? { context, notice: `Baton: told this session what happened in ${update.where}.` } : undefined;
  };
  return [say];
}
