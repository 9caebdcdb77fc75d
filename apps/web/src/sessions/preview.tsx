import type { Filters } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { isUnknownSession } from '../api/client.ts';
import { sessionQuery } from '../api/queries.ts';
import { GoButton } from '../session/go-button.tsx';
import { HandOffButton } from '../session/hand-off-button.tsx';
import { ResumeButton } from '../session/resume-button.tsx';
import { SessionFacts } from '../session/session-facts.tsx';
import { SessionMenu } from '../session/session-menu.tsx';
import { SessionPanel } from '../session/session-panel.tsx';
import { buttonClass } from '../ui/button.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { Waiting } from '../ui/states.tsx';
import { listedSession } from './queries.ts';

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
  const forgotten = isUnknownSession(error);
  const leave = useEffectEvent(onForgotten);
  useEffect(() => {
    if (forgotten) leave();
  }, [forgotten]);
  if (forgotten) return null;

  // The row's own data draws the buttons at once, so that `j` then `h` is not too quick.
  const session = detail?.session ?? listedSession(sessionRef);
  const waiting = (
    <div className="p-5">
      <Waiting error={error} onRetry={refetch} />
    </div>
  );
  if (!session) return waiting;
  return (
    <>
      <div className="flex flex-col gap-1 px-5 pt-4">
        <div className="flex items-start justify-between gap-2">
          <h2 className="line-clamp-2 text-xl font-bold tracking-[-0.01em] wrap-anywhere">{session.title}</h2>
          <div className="-my-1.25 -mr-2">
            <SessionMenu session={session} onForgotten={onForgotten} />
          </div>
        </div>
        <SessionFacts session={session} />
        <div className="mt-2 flex flex-wrap gap-2">
          <HandOffButton session={session} />
          <GoButton session={session} />
          <ResumeButton session={session} />
          <Link {...transcript} className={buttonClass()}>
            Open
          </Link>
        </div>
      </div>
      {detail ? <SessionPanel detail={detail} filters={filters} /> : waiting}
    </>
  );
}
