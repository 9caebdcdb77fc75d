import type { DockTab } from '@baton/contract';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAgent } from '../api/queries.ts';
import { cx } from '../ui/cx.ts';
import { showTerminal } from './dock-store.ts';

function stateOf({ exitCode }: DockTab): { label: string; color: string } {
  if (exitCode === null) return { label: 'Running', color: 'bg-[#40c057]' };
  return exitCode === 0 ? { label: 'Ended', color: 'bg-gauge' } : { label: 'Failed', color: 'bg-[#ff6b6b]' };
}

export function Tab({ tab, current, onClose }: { tab: DockTab; current: boolean; onClose: () => void }): ReactNode {
  const name = `${useAgent(tab.agent).label} · ${tab.title}`;
  const state = stateOf(tab);
  return (
    <li
      className={cx(
        'flex h-6.5 max-w-80 min-w-28 items-center rounded-md hover:bg-dock-raised',
        current ? 'bg-dock-raised' : 'text-dock-muted',
      )}
    >
      <button
        type="button"
        id={`tab-${tab.id}`}
        title={name}
        aria-current={current}
        onClick={() => showTerminal(tab.id)}
        className="flex h-full min-w-0 grow items-center gap-2 rounded-md pl-2.5"
      >
        <span
          role="img"
          aria-label={state.label}
          title={state.label}
          className={cx('size-1.75 shrink-0 rounded-full', state.color)}
        />
        <span className="truncate">{name}</span>
      </button>
      <button
        type="button"
        aria-label={`Close ${name}`}
        onClick={onClose}
        className="grid size-6.5 shrink-0 place-items-center rounded-md text-dock-muted hover:text-dock-ink"
      >
        <X size={12} />
      </button>
    </li>
  );
}
