import type { IndexProgress } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { indexQuery } from '../api/queries.ts';
import { pageQuery } from '../sessions/queries.ts';
import { formatCount, plural } from '../ui/format.ts';
import { Spinner } from '../ui/spinner.tsx';

const WORK: Record<IndexProgress['stage'], string> = {
  reading: 'Reading sessions',
  searching: 'Making sessions searchable',
  rebuilding: 'Rebuilding the index',
  idle: 'Up to date',
};

export function describeProgress({ stage, done, total }: IndexProgress): string {
  return total > 0 ? `${WORK[stage]}: ${formatCount(done)} of ${formatCount(total)}` : WORK[stage];
}

/** The state of the index in a few words, for the bottom bar. */
export function IndexSummary(): ReactNode {
  const { data } = useQuery(indexQuery);
  // The list's own count, in which a subagent is part of its parent.
  const sessions = useQuery(pageQuery({}, { offset: 0, limit: 1 })).data?.total;
  if (!data || sessions === undefined) return null;
  const { progress } = data;
  const idle = progress.stage === 'idle';
  return (
    <Link
      to="/settings"
      hash="index"
      className="flex items-center gap-2 rounded text-sm whitespace-nowrap text-dock-muted tabular-nums hover:text-dock-ink"
    >
      {!idle && <Spinner />}
      {idle ? `${plural(sessions, 'session')} indexed` : describeProgress(progress)}
    </Link>
  );
}
