import type { Resolved } from '@baton/session';

export type MessageStep = {
  type: 'message';
  key: string;
  /** It opens a turn, which is what a rollback counts. */
  byUser?: true;
  /** A hash of its opening words, by which a compaction names it. */
  opening?: number;
  /** A compaction, and the openings of the messages that it kept. Old versions kept all that the user said. */
  keeps?: number[] | 'requests';
  /** Codex shows it but does not send it to the model. */
  unsent?: true;
  /** A subagent sends it to its model, but it is the parent's work. */
  inherited?: true;
};

export type Step =
  | MessageStep
  | { type: 'rollback'; turns: number }
  /** A message that an event gave, and that its item is about to give again. */
  | { type: 'retract'; key: string }
  | { type: 'gap' };

const MISSING_ROLLOUT = 'This thread continues a rollout file that is missing, so its history starts after that.';

const shown = (steps: MessageStep[]): string[] => steps.filter((step) => !step.inherited).map((step) => step.key);

const sent = (steps: MessageStep[]): string[] => steps.filter((step) => !step.unsent).map((step) => step.key);

function afterRollbacks(steps: Step[]): MessageStep[] {
  const standing: MessageStep[] = [];
  for (const step of steps) {
    if (step.type === 'message') standing.push(step);
    const retracted = step.type === 'retract' ? standing.findLastIndex(({ key }) => key === step.key) : -1;
    if (retracted !== -1) standing.splice(retracted, 1);
    if (step.type !== 'rollback') continue;
    for (let turns = step.turns; turns > 0 && standing.length > 0; ) if (standing.pop()?.byUser) turns--;
  }
  return standing;
}

/** Codex keeps the newest messages, so of several that open alike the last are meant. */
function named(steps: MessageStep[], openings: number[]): MessageStep[] {
  const wanted = new Map<number | undefined, number>();
  for (const opening of openings) wanted.set(opening, (wanted.get(opening) ?? 0) + 1);
  const kept: MessageStep[] = [];
  for (const step of steps.toReversed()) {
    const left = wanted.get(step.opening);
    if (!left) continue;
    wanted.set(step.opening, left - 1);
    kept.push(step);
  }
  return kept.reverse();
}

/** The messages that the latest compaction kept, then its summary, then what followed. */
function afterCompaction(steps: MessageStep[]): MessageStep[] {
  const at = steps.findLastIndex((step) => step.keeps);
  const keeps = steps[at]?.keeps;
  if (!keeps) return steps;
  const before = steps.slice(0, at);
  return [...(keeps === 'requests' ? before.filter((step) => step.byUser) : named(before, keeps)), ...steps.slice(at)];
}

export function resolve(steps: Step[]): Resolved {
  const standing = afterRollbacks(steps);
  return {
    history: [...new Set(shown(standing))],
    live: [...new Set(sent(afterCompaction(standing)))],
    tail: null,
    ...(steps.some((step) => step.type === 'gap') && { warning: MISSING_ROLLOUT }),
  };
}

export function extend(steps: Step[]): Resolved | undefined {
  const added = steps.filter((step) => step.type === 'message');
  if (added.length < steps.length || added.some((step) => step.keeps)) return undefined;
  return { history: shown(added), live: sent(added), tail: null };
}
