import type { Filters } from '@baton/contract';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasFilters } from '../sessions/search-params.ts';
import { IconButton } from '../ui/button.tsx';
import { AskPanel } from './ask-panel.tsx';

export function AskAll({ filters, onClose }: { filters: Filters; onClose: () => void }): ReactNode {
  return (
    <div className="flex grow flex-col gap-3 px-5 py-4">
      <div className="flex items-start justify-between">
        <div>
          <h2 className="text-xl font-bold tracking-[-0.01em]">Ask all sessions</h2>
          <p className="mt-1 text-muted">
            {hasFilters(filters) ? 'Those that match the filters' : 'Across every agent and project'}
          </p>
        </div>
        <IconButton label="Close Ask" icon={X} onClick={onClose} />
      </div>
      <AskPanel filters={filters} />
    </div>
  );
}
