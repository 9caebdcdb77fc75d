import type { Hit, Session } from '@baton/contract';
import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode } from 'react';
import { AgentName } from '../ui/agent-mark.tsx';
import { cx } from '../ui/cx.ts';
import { formatAge, formatTime, plural } from '../ui/format.ts';
import { SessionBadges } from '../ui/session-badges.tsx';
import { SourceTag } from '../ui/source-tag.tsx';
import { Gauge } from './gauge.tsx';
import { MarkBox } from './marked.tsx';
import { Snippet } from './snippet.tsx';

const MAX_ROW_HITS = 2;

const matchedWords = ({ snippet, highlights }: Hit): string =>
  [...new Set(highlights.map(([start, end]) => snippet.slice(start, end).toLowerCase()))].join(' ');

interface SessionRowProps {
  session: Session;
  hits?: Hit[];
  now: number;
  selected: boolean;
  onSelect: (ref: string) => void;
  /** A subagent's row, drawn under its parent's. */
  nested?: boolean;
  unfolded?: boolean;
  onUnfold?: (ref: string) => void;
}

export const SessionRow = memo(function SessionRow(props: SessionRowProps): ReactNode {
  const { session, hits = [], now, selected, onSelect, nested, unfolded, onUnfold } = props;
  const { ref, title, project, branch, subagentCount } = session;
  // Tab enters the list at the selected row alone; the arrow keys move within it.
  const tabIndex = selected ? 0 : -1;

  /** One plain click previews. A double click, Enter and a click with a modifier follow the link. */
  function onClick(event: MouseEvent): void {
    if (event.detail !== 1 || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onSelect(ref);
  }

  return (
    <div
      className={cx(
        'group/row relative flex flex-col gap-px border-b pr-5 -outline-offset-2 outline-link has-[[data-row]:focus-visible]:outline-2',
        nested ? 'py-2 pl-11' : 'py-2.5 pl-6.5',
        selected ? 'bg-accent-wash shadow-[inset_3px_0_var(--color-accent)]' : 'hover:bg-panel',
      )}
    >
      <div className="flex items-center gap-2">
        <Link
          to="/sessions/$ref"
          params={{ ref }}
          data-row={ref}
          tabIndex={tabIndex}
          onClick={onClick}
          draggable={false}
          className={cx('truncate outline-none after:absolute after:inset-0', nested ? 'font-medium' : 'font-semibold')}
        >
          {title}
        </Link>
        <SessionBadges session={session} />
        <time
          dateTime={session.updatedAt}
          title={formatTime(session.updatedAt)}
          className="relative ml-auto shrink-0 pl-2 text-sm text-muted"
        >
          {formatAge(session.updatedAt, now)}
        </time>
      </div>
      <div className="flex items-center gap-2 text-sm text-muted">
        <span className="truncate">
          <AgentName agent={session.agent} />
          {(nested
            ? [plural(session.messageCount, 'message')]
            : [project, branch, session.parentKind !== 'handoff' && session.parentKind]
          ).map((part) => part && ` · ${part}`)}
        </span>
        {subagentCount > 0 && onUnfold && (
          <button
            type="button"
            tabIndex={tabIndex}
            aria-expanded={unfolded}
            onClick={() => onUnfold(ref)}
            className="relative flex shrink-0 items-center gap-0.5 rounded hover:text-ink"
          >
            <ChevronRight size={13} className={cx('transition-transform', unfolded && 'rotate-90')} />
            {plural(subagentCount, 'subagent')}
          </button>
        )}
        <span className="grow" />
        <Gauge session={session} />
      </div>
      <MarkBox session={session} tabIndex={tabIndex} />
      {hits.slice(0, MAX_ROW_HITS).map((hit) => (
        <Link
          key={hit.n}
          to="/sessions/$ref"
          params={{ ref }}
          search={{ at: hit.n, mark: matchedWords(hit) }}
          tabIndex={tabIndex}
          className="group relative mt-0.5 flex max-w-fit items-center gap-1.5 rounded text-soft"
        >
          <span className="truncate group-hover:underline">
            <Snippet hit={hit} />
          </span>
          <SourceTag n={hit.n} />
        </Link>
      ))}
    </div>
  );
});

export function RowSkeleton(): ReactNode {
  return (
    <div className="flex h-15 flex-col justify-center gap-2.5 border-b px-5 motion-safe:animate-pulse">
      <div className="h-2.5 w-2/5 rounded-full bg-selected" />
      <div className="h-2 w-1/4 rounded-full bg-hover" />
    </div>
  );
}
