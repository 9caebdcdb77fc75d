import type { AgentInfo, Handoff, Session } from '@baton/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentName } from '../ui/agent-mark.tsx';
import { cx } from '../ui/cx.ts';
import { formatTokens } from '../ui/format.ts';
import { describeKind } from './status.tsx';

function Stop({
  session,
  agent,
  otherwise,
}: {
  session: Session | null;
  agent?: string;
  otherwise: string;
}): ReactNode {
  const name = session?.agent ?? agent;
  return (
    <div className="flex items-center gap-2">
      {name && (
        <span className="shrink-0 text-sm text-soft">
          <AgentName agent={name} />
        </span>
      )}
      {session ? (
        <Link to="/sessions/$ref" params={{ ref: session.ref }} className="truncate rounded py-0.5 hover:underline">
          {session.title}
        </Link>
      ) : (
        <span className="py-0.5 text-muted">{otherwise}</span>
      )}
    </div>
  );
}

function describeMissingChild({ status, target }: Handoff, agents: AgentInfo[]): string {
  if (status === 'draft') return 'Not launched yet';
  if (agents.find(({ name }) => name === target.agent)?.isOwnCommand) return 'Baton does not read its sessions';
  return status === 'ready' || status === 'running' ? 'Waiting for the new session…' : 'It saved no session';
}

/** Sessions joined by their briefs. The bars compare the briefs' sizes, which should not grow along a chain. */
export function Chain({ steps, current }: { steps: Handoff[]; current: Handoff }): ReactNode {
  const { agents } = useMachine();
  const largest = Math.max(...steps.map(({ tokens }) => tokens));
  return (
    <ol>
      {steps.map((step, index) => (
        <li key={step.id}>
          {index === 0 && <Stop session={step.source} otherwise="A session that Baton no longer has" />}
          <div
            className={cx(
              'ml-1 flex items-center gap-2 border-l py-1 pl-3',
              step.id === current.id ? 'border-accent' : 'border-line-strong',
            )}
          >
            <Link
              to="/handoffs/$id"
              params={{ id: step.id }}
              className={cx(
                'min-w-28 shrink-0 rounded text-sm tabular-nums hover:underline',
                step.id === current.id ? 'font-medium text-accent-ink' : 'text-muted',
              )}
            >
              {describeKind(step)}
              {step.tokens > 0 && `, ${formatTokens(step.tokens)} tokens`}
            </Link>
            {steps.length > 1 && (
              <span className="max-w-28 grow">
                <span
                  className="block h-1 rounded-full bg-gauge"
                  style={{ width: `${(step.tokens / largest) * 100}%` }}
                />
              </span>
            )}
          </div>
          <Stop session={step.child} agent={step.target.agent} otherwise={describeMissingChild(step, agents)} />
        </li>
      ))}
    </ol>
  );
}
