import { BatonError } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { hasRunner } from '../sessions/live-handoffs.ts';

export type Ending = 'completed' | 'failed' | 'interrupted';

export const NOT_LAUNCHED: HandoffRow['status'][] = ['draft', 'ready'];

/** Records how a running handoff ended. The first ending stands. */
export function endHandoff(
  baton: Baton,
  id: string,
  status: Ending,
  error: string | null = null,
): HandoffRow | undefined {
  const ended = baton.store.handoffs.update(id, { status, error, endedAt: Date.now() }, { status: ['running'] });
  return ended;
}

/** A pane that is killed cannot record its own end, so whoever looks next does. */
function settled(baton: Baton, handoff: HandoffRow): HandoffRow {
  if (handoff.status !== 'running' || hasRunner(handoff) || baton.index.readOnly) return handoff;
  return endHandoff(baton, handoff.id, 'interrupted') ?? baton.store.handoffs.get(handoff.id) ?? handoff;
}

export const allHandoffs = (baton: Baton): HandoffRow[] =>
  baton.store.handoffs.all().map((handoff) => settled(baton, handoff));

export function findHandoff(baton: Baton, id: string): HandoffRow {
  const handoff = baton.store.handoffs.get(id);
  if (handoff) return settled(baton, handoff);
  throw new BatonError('handoff_not_found', `There is no handoff "${id}".`, 'Run `baton handoffs` to see them.');
}

/** What a handoff goes back to when its launch fails. A resume has no draft, and only waits to be run again. */
export const unlaunchedStatus = (handoff: HandoffRow | undefined): HandoffRow['status'] =>
  handoff?.kind === 'handoff' ? 'draft' : 'ready';
