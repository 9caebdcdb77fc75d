import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { cx } from '../ui/cx.ts';
import type { SessionSearch } from './search-params.ts';

const TABS = [
  { tab: undefined, label: 'Transcript' },
  { tab: 'changes', label: 'Changes' },
] as const;

export function SessionTabs({ current }: { current: SessionSearch['tab'] }): ReactNode {
  return (
    <nav aria-label="This session" className="flex gap-5 border-b px-5">
      {TABS.map(({ tab, label }) => (
        <Link
          key={label}
          from="/sessions/$ref"
          search={({ view, file }: SessionSearch) => ({ tab, view, file })}
          activeOptions={{ explicitUndefined: true }}
          className={cx(
            '-mb-px flex h-8.5 items-center border-b-2 font-medium',
            tab === current ? 'border-accent' : 'border-transparent text-muted hover:text-ink',
          )}
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}
