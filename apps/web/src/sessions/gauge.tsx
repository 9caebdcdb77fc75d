import type { Session } from '@baton/contract';
import type { ReactNode } from 'react';
import { cx } from '../ui/cx.ts';
import { formatTokens } from '../ui/format.ts';

const NEARLY_FULL_PERCENT = 80;

export function percentFull({ contextTokens, contextWindow }: Session): number | null {
  return contextTokens && contextWindow ? Math.min(100, Math.round((100 * contextTokens) / contextWindow)) : null;
}

/** How full the context is, or its size alone when the model's window is unknown. */
export function Gauge({ session }: { session: Session }): ReactNode {
  const percent = percentFull(session);
  if (!session.contextTokens) return null;
  const used = formatTokens(session.contextTokens);
  if (percent === null) return <span className="shrink-0">{used} tokens</span>;
  return (
    <span
      title={`Context: ${used} of ${formatTokens(session.contextWindow ?? 0)} tokens`}
      className="flex shrink-0 items-center tabular-nums"
    >
      <span className="h-1.25 w-13.5 overflow-hidden rounded-full bg-line-strong/70">
        <span
          className={cx('block h-full rounded-full', percent >= NEARLY_FULL_PERCENT ? 'bg-accent' : 'bg-gauge')}
          style={{ width: `${percent}%` }}
        />
      </span>
      <span className="sr-only">Context</span>
      <span className="w-9 text-right">{percent}%</span>
    </span>
  );
}
