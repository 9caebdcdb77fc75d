import type { Handoff } from '@baton/contract';

/** The handoffs that led to this one and that followed from it, oldest first. At a branch it follows the newest. */
export function chainOf(handoff: Handoff, all: Handoff[]): Handoff[] {
  const launched = all
    .filter(({ status, kind }) => status !== 'draft' && kind === 'handoff')
    .toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
  const chain = [handoff];
  const find = (matches: (other: Handoff) => boolean): Handoff | undefined =>
    launched.find((other) => matches(other) && !chain.some(({ id }) => id === other.id));
  const before = (step: Handoff): Handoff | undefined => find((other) => other.childId === step.sourceId);
  const after = (step: Handoff): Handoff | undefined => find((other) => other.sourceId === step.childId);

  for (let step = before(handoff); step; step = before(step)) chain.unshift(step);
  for (let step = after(handoff); step; step = after(step)) chain.push(step);
  return chain;
}
