import type { HandoffRow } from '@baton/store';
import { nextDelivery, takeReports } from '../handoffs/reports/deliver-reports.ts';
import { type Hook, isOn, type Saying } from './hook.ts';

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
