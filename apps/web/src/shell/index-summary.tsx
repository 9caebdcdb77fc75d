import type { IndexProgress } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { indexQuery } from '../api/queries.ts';
import { formatCount, plural } from '../ui/format.ts';
import { Spinner } from '../ui/spinner.tsx';

export function describeProgress({ stage, done, total }: IndexProgress): string {
  const work = stage === 'reading' ? 'Reading sessions' : 'Making sessions searchable';
  return total > 0 ? `${work}: ${formatCount(done)} of ${formatCount(total)}` : work;
}

/** The state of the index in a few words, for the bottom bar. */
export function IndexSummary(): ReactNode {
  const { data } = useQuery(indexQuery);
  if (!data) return null;
  const { progress, sessions } = data;
  const idle = progress.stage === 'idle';
  return (
    <Link
      to="/settings"
      hash="index"
      title="Subagents included"
      className="flex items-center gap-2 rounded text-sm whitespace-nowrap text-dock-muted tabular-nums hover:text-dock-ink"
    >
      {!idle && <Spinner />}
      {idle ? `${plural(sessions, 'session')} indexed` : describeProgress(progress)}
    </Link>
  );
}
