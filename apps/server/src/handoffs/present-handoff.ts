import type { Handoff, HandoffList } from '@baton/contract';
import { getSession, type HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { childOf, sourceKey } from '../sessions/lineage.ts';
import { isoTime, sessionPresenter } from '../sessions/present-session.ts';
import { latestReport } from '../sessions/received-reports.ts';
import { allHandoffs } from './handoff-status.ts';
import { warningsOf } from './warnings.ts';

/** A writer's result is a version too, but no sign of the user. */
const isUntouched = ({ status, version, writer, error, countdown }: HandoffRow): boolean =>
  status === 'draft' && version === (writer === 'rules' ? 1 : 2) && error === null && !countdown;

export function handoffPresenter(baton: Baton): (handoff: HandoffRow) => Handoff {
  const present = sessionPresenter(baton);
  return (handoff) => {
    const { id, kind, status, title, sourceId, target, mode, tokens, error, waits } = handoff;
    const source = getSession(baton.index, sourceKey(handoff));
    const child = childOf(baton, handoff);
    const worktree = handoff.taken?.worktree;
    return {
      id,
      kind,
      status,
      quit: status === 'interrupted' && !handoff.cutShort,
      waits,
      title,
      sourceId,
      childId: child?.id ?? handoff.childId,
      report: latestReport(baton.store, id)?.text ?? null,
      source: source ? present(source) : null,
      child: child ? present(child) : null,
      target,
      worktree: worktree ? { cwd: worktree.cwd, branch: worktree.branch } : null,
      mode,
      tokens,
      error,
      warnings: warningsOf(baton, handoff),
      untouched: isUntouched(handoff),
      createdAt: isoTime(handoff.createdAt),
      updatedAt: isoTime(handoff.updatedAt),
    };
  };
}

/** A resume that did not start has nothing to review. It is kept only for the command that its error gave. */
const isListed = ({ unlisted, kind, status }: HandoffRow): boolean =>
  !unlisted && (kind === 'handoff' || status !== 'draft');

export const listHandoffs = (baton: Baton): HandoffList => ({
  handoffs: allHandoffs(baton).filter(isListed).map(handoffPresenter(baton)),
});
