import type { Chain } from '@baton/contract';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ArrowRight, Check, Undo2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { api, sessionPath } from '../api/client.ts';
import { useMachine } from '../api/queries.ts';
import { refresh } from '../api/refresh.ts';
import { PointItem } from '../session/point-item.tsx';
import { AgentName } from '../ui/agent-mark.tsx';
import { Badge } from '../ui/badge.tsx';
import { IconButton } from '../ui/button.tsx';
import { formatAgo, plural, tildePath } from '../ui/format.ts';
import { SessionBadges } from '../ui/session-badges.tsx';
import { toast } from '../ui/toast.ts';
import { ContinueButton } from './continue-button.tsx';

const SESSIONS_SHOWN = 4;

function Lineage({ chain: { lineage, session } }: { chain: Chain }): ReactNode {
  const hidden = lineage.length - SESSIONS_SHOWN;
  return (
    <>
      {hidden > 0 && `${plural(hidden, 'earlier session')},`}
      {lineage.slice(-SESSIONS_SHOWN).map(({ ref, agent, title }, position) => (
        <Fragment key={ref}>
          {position > 0 && <ArrowRight role="img" aria-hidden={false} aria-label="then" size={12} />}
          <Link
            to="/sessions/$ref"
            params={{ ref }}
            title={title}
            className={ref === session.ref ? 'rounded text-ink hover:underline' : 'rounded hover:underline'}
          >
            <AgentName agent={agent} />
          </Link>
        </Fragment>
      ))}
    </>
  );
}

function FinishButton({ chain: { session, finished } }: { chain: Chain }): ReactNode {
  async function setFinished(finished: boolean): Promise<void> {
    await api.put(`${sessionPath(session.ref)}/finished`, { finished });
    refresh(['sessions', 'chains']);
  }
  const mark = useMutation({
    mutationFn: setFinished,
    onSuccess: (_, finished) =>
      finished && toast.success('Marked as finished', { action: { label: 'Undo', onClick: () => mark.mutate(false) } }),
  });
  return (
    <IconButton
      label={finished ? 'Reopen' : 'Mark as finished'}
      icon={finished ? Undo2 : Check}
      size="md"
      // By a double click's second half, the next chain may have taken this one's place.
      onClick={({ detail }) => detail <= 1 && mark.mutate(!finished)}
    />
  );
}

export function ChainCard({ chain, now }: { chain: Chain; now: number }): ReactNode {
  const { home } = useMachine();
  const { session, branch, worktree, points, uncommitted } = chain;
  const facts = [branch, worktree && `worktree ${tildePath(worktree, home)}`, formatAgo(chain.updatedAt, now)];
  return (
    <li aria-label={session.title} className="card flex flex-col gap-2 px-4 py-3">
      <div className="flex items-start gap-1.5">
        <div className="flex min-w-0 grow flex-col gap-0.5">
          <div className="flex items-center gap-2">
            <Link
              to="/sessions/$ref"
              params={{ ref: session.ref }}
              className="truncate rounded font-semibold hover:underline"
            >
              {session.title}
            </Link>
            <SessionBadges session={session} />
            {chain.finished && <Badge tone="ok">Finished</Badge>}
          </div>
          <p className="flex flex-wrap items-center gap-1.5 text-sm text-muted wrap-anywhere">
            <Lineage chain={chain} />· {facts.filter(Boolean).join(' · ')}
          </p>
        </div>
        <ContinueButton chain={chain} />
        <FinishButton chain={chain} />
      </div>
      <ul className="flex flex-col gap-1.5 empty:hidden">
        {points.map((point) => (
          <PointItem key={`${point.kind} ${point.n} ${point.text}`} point={point} sessionRef={session.ref} />
        ))}
        {uncommitted.length > 0 && (
          <li className="flex items-baseline gap-1.5">
            <Badge tone="warn">{uncommitted.length} uncommitted</Badge>
            <p title={uncommitted.join('\n')} className="truncate font-mono text-sm">
              {uncommitted.join(', ')}
            </p>
          </li>
        )}
      </ul>
    </li>
  );
}
