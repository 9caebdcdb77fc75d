import type { Draft, Handoff } from '@baton/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api } from '../api/client.ts';
import { handoffsQuery, useMachine } from '../api/queries.ts';
import { showTerminal, terminalsQuery } from '../dock/dock-store.ts';
import { Button, buttonClass } from '../ui/button.tsx';
import { formatAgo, tildePath } from '../ui/format.ts';
import { InlineCode } from '../ui/inline-code.tsx';
import { Section } from '../ui/section.tsx';
import { Failure } from '../ui/states.tsx';
import { toast } from '../ui/toast.ts';
import { useNow } from '../ui/use-now.ts';
import { Brief } from './brief.tsx';
import { Chain } from './chain.tsx';
import { chainOf } from './chains.ts';
import { handoffPath } from './queries.ts';
import { Route, StatusBadge } from './status.tsx';

function Actions({ handoff: { id, status, child, kind } }: { handoff: Handoff }): ReactNode {
  const terminal = useQuery(terminalsQuery).data?.terminals.findLast(({ handoffId }) => handoffId === id);
  const complete = useMutation({ mutationFn: () => api.post(`${handoffPath(id)}/complete`) });
  const navigate = useNavigate();
  const copy = useMutation({
    mutationFn: () => api.post<Draft>(`${handoffPath(id)}/copy`),
    onSuccess: (draft) => navigate({ to: '/handoffs/$id', params: { id: draft.id } }),
  });
  const report = useMutation({
    mutationFn: () => api.post(`${handoffPath(id)}/report`),
    onSuccess: () => toast.success('Reported to the source session'),
  });
  return (
    <div className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
      {child && (
        <Link to="/sessions/$ref" params={{ ref: child.ref }} className={buttonClass({ size: 'sm' })}>
          {kind === 'resume' ? 'Open the session' : 'Open the new session'}
        </Link>
      )}
      {terminal && (
        <Button size="sm" onClick={() => showTerminal(terminal.id)}>
          Show its terminal
        </Button>
      )}
      {kind !== 'resume' && (status === 'running' || status === 'interrupted') && (
        <Button size="sm" title="Mark the work as finished" busy={complete.isPending} onClick={() => complete.mutate()}>
          Complete
        </Button>
      )}
      {child && kind === 'handoff' && (
        <Button
          size="sm"
          title="Tell the source session what was done here"
          busy={report.isPending}
          onClick={() => report.mutate()}
        >
          Report back
        </Button>
      )}
      {status !== 'draft' && kind === 'handoff' && (
        <Button size="sm" title="Make a new draft from this brief" busy={copy.isPending} onClick={() => copy.mutate()}>
          Use again
        </Button>
      )}
    </div>
  );
}

/** How a handoff stands: its state, what can be done with it, its chain and its report. */
export function HandoffSummary({ handoff }: { handoff: Handoff }): ReactNode {
  const { home } = useMachine();
  const now = useNow();
  const all = useQuery(handoffsQuery).data?.handoffs ?? [];
  const { id, status, target, worktree, child, report, error, warnings } = handoff;
  const facts = [
    target.model,
    tildePath(worktree?.cwd ?? target.cwd, home),
    worktree && `branch ${worktree.branch}`,
    formatAgo(handoff.updatedAt, now),
  ];
  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-col gap-1.5">
        <p className="flex flex-wrap items-center gap-2 font-medium">
          <Route handoff={handoff} />
          <StatusBadge handoff={handoff} />
        </p>
        <p className="text-sm text-muted wrap-anywhere">{facts.filter(Boolean).join(' · ')}</p>
        {status === 'ready' && (
          <p className="text-sm text-soft">
            <InlineCode text={`If it does not start by itself, run \`baton launch ${id}\` in a terminal.`} />
          </p>
        )}
        {error && <Failure error={new Error(error)} />}
        {warnings.map((warning) => (
          <p key={warning} className="rounded-lg bg-warn-wash px-3 py-2 text-sm wrap-anywhere">
            <InlineCode text={warning} />
          </p>
        ))}
        <Actions handoff={handoff} />
      </div>
      {handoff.kind === 'handoff' && (
        <Section label="Lineage">
          <Chain steps={chainOf(handoff, all)} current={handoff} />
        </Section>
      )}
      {(report || target.reportBack) && (
        <Section label="Report">
          {report ? (
            <div className="card px-3 py-2.5">
              <Brief text={report} sourceRef={child?.ref} />
            </div>
          ) : (
            <p className="text-muted">The new session reports back when it ends.</p>
          )}
        </Section>
      )}
    </div>
  );
}
