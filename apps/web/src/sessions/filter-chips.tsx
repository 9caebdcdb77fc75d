import type { Filters } from '@baton/contract';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAgent } from '../api/queries.ts';
import type { ChangeSearch } from './search-params.ts';
import { PERIODS } from './time-filter.tsx';

const VIEWS = { 'needs-handoff': 'Needs a handoff', running: 'Running' };

/** The filters in force, each of which can be taken off. */
export function FilterChips({ filters, onChange }: { filters: Filters; onChange: ChangeSearch }): ReactNode {
  const { show, agent, project, branch, cwd, file, since, until } = filters;
  const agentLabel = useAgent(agent ?? '').label;
  const labels: Record<keyof Filters, string | undefined> = {
    show: show && VIEWS[show],
    agent: agent && agentLabel,
    project,
    branch: branch && `Branch ${branch}`,
    cwd: cwd && `In ${cwd}`,
    file: file && `Touched ${file}`,
    since: since && (PERIODS.find(({ value }) => value === since)?.label ?? `From ${since}`),
    until: until && `Until ${until}`,
  };
  return Object.entries(labels).map(
    ([name, label]) =>
      label && (
        <button
          key={name}
          type="button"
          aria-label={`Remove the filter ${label}`}
          onClick={() => onChange({ [name]: undefined })}
          className="flex h-6 max-w-52 items-center gap-1 rounded-full bg-hover pr-1.5 pl-2.5 text-soft hover:bg-selected"
        >
          <span className="truncate">{label}</span>
          <X size={12} className="shrink-0" />
        </button>
      ),
  );
}
