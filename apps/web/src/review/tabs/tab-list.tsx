import type { Draft } from '@baton/contract';
import type { KeyboardEvent, ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import { cx } from '../../ui/cx.ts';
import { formatCount } from '../../ui/format.ts';

const TABS = ['Draft', 'Preview', 'Transcript', 'Left out', 'History'] as const;
export type TabName = (typeof TABS)[number];

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface TabListProps {
  draft: Draft;
  current: TabName;
  panelId: string;
  onChange: (tab: TabName) => void;
}

export function TabList({ draft, current, panelId, onChange }: TabListProps): ReactNode {
  const tabs = TABS.filter((tab) => tab !== 'Transcript' || draft.mode === 'transcript');

  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const step = STEPS[key];
    if (!step) return;
    const next = [...currentTarget.querySelectorAll('button')].at((tabs.indexOf(current) + step) % tabs.length);
    next?.focus();
    next?.click();
  }

  return (
    <div role="tablist" aria-label="The draft" onKeyDown={onKeyDown} className="-mb-px flex shrink-0 gap-5">
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === current}
          aria-controls={panelId}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => onChange(tab)}
          className={cx(
            'flex h-9.5 items-center gap-1.5 border-b-2 pt-0.5 font-medium',
            tab === current ? 'border-accent' : 'border-transparent text-muted hover:text-ink',
          )}
        >
          {tab}
          {tab === 'Left out' && draft.leftOutCount > 0 && <Badge>{formatCount(draft.leftOutCount)}</Badge>}
        </button>
      ))}
    </div>
  );
}
