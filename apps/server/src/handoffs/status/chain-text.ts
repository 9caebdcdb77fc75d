import type { Chain } from '@baton/contract';
import { POINT_LABELS } from '@baton/contract/point-labels';

const MAX_PATHS_NAMED = 5;

export const placeOf = ({ lineage, branch, worktree }: Chain): string[] =>
  [lineage.map(({ agent }) => agent).join(' → '), branch, worktree && `worktree ${worktree}`].flatMap(
    (part) => part || [],
  );

export function uncommittedText({ uncommitted }: Chain): string {
  const more = uncommitted.length - MAX_PATHS_NAMED;
  return uncommitted.slice(0, MAX_PATHS_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** For Ask and for agents. Each line cites its message as Ask does. */
export function chainMarkdown(chain: Chain): string {
  const { session, points, action } = chain;
  const state = chain.finished ? 'finished' : session.state;
  const about = [chain.project, ...placeOf(chain), state].filter(Boolean).join(' · ');
  return [
    `**${session.title}** (${about})`,
    ...points.map(
      ({ kind, text, n }) => `- ${POINT_LABELS[kind]}: ${text}${n === null ? '' : ` [${session.ref}:m${n}]`}`,
    ),
    ...(chain.uncommitted.length > 0 ? [`- Uncommitted: ${uncommittedText(chain)}`] : []),
    `- To continue: \`${action.command}\``,
  ].join('\n');
}
