import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../baton.ts';
import { sourceKey } from './lineage.ts';

const SPLITS: unknown[] = ['left', 'right', 'up', 'down'];

const madeAtLimit = ({ id }: Pick<HandoffRow, 'id'>): string => `at-limit:${id}`;

/** A source at its limit cannot go on, so even a handoff in a split takes its work over. */
export function noteIfAtLimit({ store }: Baton, source: IndexedSession, handoff: HandoffRow): void {
  if (source.stop === 'usage-limit') store.marks.change(source, madeAtLimit(handoff), 1);
}

/** A side task runs beside its source, which keeps the main work. */
export const isSideTask = ({ store }: Baton, handoff: HandoffRow): boolean =>
  SPLITS.includes(handoff.target.placement) && !store.marks.get(sourceKey(handoff), madeAtLimit(handoff));
