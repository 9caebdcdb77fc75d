import { BatonError } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { hasRunner } from '../sessions/live-handoffs.ts';
import { isAlive } from '../system/processes.ts';
import type { LifecycleEvent } from './lifecycle/table.ts';
import { transition } from './lifecycle/transition.ts';

export const NOT_LAUNCHED: HandoffRow['status'][] = ['draft', 'ready'];

function missedEvent(handoff: HandoffRow | undefined): LifecycleEvent | undefined {
  const maker = handoff?.taken?.maker;
  if (maker && !isAlive(maker.pid, maker.since)) return 'abandon';
  const hadRunner = handoff && (handoff.status === 'running' || handoff.runnerPid !== null);
  return hadRunner && !hasRunner(handoff) ? 'end' : undefined;
}

/** A process that is killed cannot record that, so whoever looks next does. */
function settled(baton: Baton, handoff: HandoffRow): HandoffRow {
  if (!missedEvent(handoff) || baton.index.readOnly) return handoff;
  return baton.store.atomically(() => {
    // It may have recorded its own end since the row was read.
    const current = baton.store.handoffs.get(handoff.id);
    const event = missedEvent(current);
    return (event && transition(baton, handoff.id, event, { cutShort: event === 'end' })) ?? current ?? handoff;
  });
}

export function noticeKilled(baton: Baton): void {
  for (const handoff of baton.store.handoffs.withProcess()) settled(baton, handoff);
}

export const allHandoffs = (baton: Baton): HandoffRow[] =>
  baton.store.handoffs.all().map((handoff) => settled(baton, handoff));

export function findHandoff(baton: Baton, id: string): HandoffRow {
  const handoff = baton.store.handoffs.get(id);
  if (handoff) return settled(baton, handoff);
  throw new BatonError('handoff_not_found', `There is no handoff "${id}".`, 'Run `baton handoffs` to see them.');
}
