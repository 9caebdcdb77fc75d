import type { HandoffRow } from '@baton/store';
import { nextDelivery, takeReports } from '../handoffs/reports/deliver-reports.ts';
import { takeForChild, waitingForChild } from '../handoffs/reports/message-child.ts';
import { parentOf } from '../sessions/lineage.ts';
import { type Hook, isOn, ownSession, type Saying } from './hook.ts';

const ARRIVED = 'Baton: a report arrived from a session that this one handed work to.';

/** What the session's children have sent. Reports that find no room wait for the next prompt. */
export async function waitingReports(hook: Hook): Promise<Saying[]> {
  if (!isOn(hook, 'reports')) return [];
  const { baton, key } = hook;
  const isChild = (handoff: HandoffRow): boolean => handoff.sourceId === key.id;
  if (baton.store.reports.awaited().some(isChild)) {
    const { finishReports } = await import('../handoffs/reports/report-back.ts');
    await finishReports(baton, { of: isChild });
  }
  const say: Saying = (room) => {
    const isAlone = room === hook.agent.hooks.maxContextChars;
    const fits = isAlone || (nextDelivery(baton.store, key.id)?.text.length ?? 0) < room;
    const context = fits && takeReports(baton.store, key.id)?.text;
    return context ? { context, notice: ARRIVED } : undefined;
  };
  return nextDelivery(baton.store, key.id) ? [say] : [];
}

/** What the session's parent has sent it. A child that is out of usage could not act on that, so there it waits. */
export async function parentsMessages(hook: Hook): Promise<Saying[]> {
  const { baton, event } = hook;
  if (!baton.store.reports.anyForChildren() || !isOn(hook, 'reports')) return [];
  const session = await ownSession(hook);
  const handoff = session && parentOf(baton, session)?.handoff;
  if (!handoff || (event.kind === 'turn-end' && session.stop)) return [];
  const say: Saying = (room) => {
    const context = takeForChild(baton.store, handoff.id, room);
    return context
      ? { context, notice: 'Baton: a message arrived from the session that this one came from.' }
      : undefined;
  };
  return waitingForChild(baton.store, handoff.id).length > 0 ? [say] : [];
}
