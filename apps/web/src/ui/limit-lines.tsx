import { describeLimit } from '@baton/contract/limit-wording';
import type { ReactNode } from 'react';
import { useLimits } from '../api/limits.ts';
import { useMachine } from '../api/queries.ts';

/** "Claude Code is back at 15:00", for every agent whose sessions tell of a limit, or `only` for one. */
export function LimitLines({ only }: { only?: string }): ReactNode {
  const { agents } = useMachine();
  const limits = useLimits()?.limits ?? [];
  return agents.map(({ name, label }) => {
    const limit = limits.find(({ agent, reached }) => agent === name && (!only || (only === name && reached)));
    return (
      limit && (
        <p key={name} className={limit.reached ? 'text-sm text-warn' : 'text-sm text-muted'}>
          {describeLimit(label, limit)}
        </p>
      )
    );
  });
}
