import type { Handoff } from '@baton/contract';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { cx } from '../ui/cx.ts';
import { formatAge, formatTokens } from '../ui/format.ts';
import { describeKind, Route, StatusBadge } from './status.tsx';

interface HandoffRowProps {
  handoff: Handoff;
  now: number;
  selected: boolean;
  onSelect: () => void;
  onOpen: () => void;
}

export function HandoffRow({ handoff, now, selected, onSelect, onOpen }: HandoffRowProps): ReactNode {
  const { id, title, status, tokens, report, error, source, updatedAt } = handoff;
  return (
    <li className="border-b [contain-intrinsic-size:auto_62px] [content-visibility:auto]">
      <button
        type="button"
        id={`row-${id}`}
        aria-current={selected}
        // Tab goes from the selected row to its buttons. The arrows move between rows.
        tabIndex={selected ? 0 : -1}
        // A click that the keyboard made has no count.
        onClick={({ detail }) => (selected && detail !== 1 ? onOpen() : onSelect())}
        className={cx(
          'flex w-full scroll-mt-12 flex-col gap-0.5 px-5 py-2.5 text-left -outline-offset-2',
          selected ? 'bg-accent-wash shadow-[inset_3px_0_var(--color-accent)]' : 'hover:bg-panel',
        )}
      >
        <span className="flex items-center gap-2">
          <span className="truncate font-semibold">{title}</span>
          {status !== 'draft' && <StatusBadge handoff={handoff} />}
          {status === 'draft' && error && <Badge tone="bad">Launch failed</Badge>}
          {report && <Badge>Reported</Badge>}
          <span className="ml-auto shrink-0 text-sm text-muted">{formatAge(updatedAt, now)}</span>
        </span>
        <span className="flex items-center gap-1.5 text-sm whitespace-nowrap text-muted">
          <Route handoff={handoff} />
          <span className="grow basis-0 truncate">{source?.project && `· ${source.project}`}</span>
          <span className="truncate">
            {describeKind(handoff)}
            {tokens > 0 && `, ${formatTokens(tokens)} tokens`}
          </span>
        </span>
      </button>
    </li>
  );
}
