import type { Filters } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { sessionQuery } from '../api/queries.ts';
import { SessionActions } from '../session/session-actions.tsx';
import { SessionFacts } from '../session/session-facts.tsx';
import { SessionPanel } from '../session/session-panel.tsx';
import { buttonClass } from '../ui/button.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { Failure, Loading } from '../ui/states.tsx';

interface PreviewProps {
  sessionRef: string;
  filters: Filters;
  onForgotten: () => void;
}

export function Preview({ sessionRef, filters, onForgotten }: PreviewProps): ReactNode {
  const navigate = useNavigate();
  const { data: detail, error, refetch } = useQuery(sessionQuery(sessionRef));
  const transcript = { to: '/sessions/$ref', params: { ref: sessionRef } } as const;
  useShortcut('o', () => navigate(transcript));

  if (!detail) return <div className="p-5">{error ? <Failure error={error} onRetry={refetch} /> : <Loading />}</div>;
  return (
    <>
      <div className="flex flex-col gap-1 px-5 pt-4">
        <h2 className="line-clamp-2 text-xl font-bold tracking-[-0.01em] wrap-anywhere">{detail.session.title}</h2>
        <SessionFacts detail={detail} />
        <div className="mt-2 flex flex-wrap gap-2">
          <SessionActions session={detail.session} onForgotten={onForgotten}>
            <Link {...transcript} className={buttonClass()}>
              Open
            </Link>
          </SessionActions>
        </div>
      </div>
      <SessionPanel detail={detail} filters={filters} />
    </>
  );
}
