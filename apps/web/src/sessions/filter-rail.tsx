import type { Filters } from '@baton/contract';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentName } from '../ui/agent-mark.tsx';
import { Section } from '../ui/section.tsx';
import { useDebounced } from '../ui/use-debounced.ts';
import { Choice, Facet, GROUP, TextFilter } from './filter-controls.tsx';
import { facetsQuery } from './queries.ts';
import type { ChangeSearch } from './search-params.ts';
import { TimeFilter } from './time-filter.tsx';

/** The server answers one request at a time, and the results for the next key should not wait for the counts. */
const COUNTING_PAUSE_MS = 200;

interface FilterRailProps {
  filters: Filters;
  query: string | undefined;
  onChange: ChangeSearch;
}

export function FilterRail({ filters, query, onChange }: FilterRailProps): ReactNode {
  const { agents } = useMachine();
  const q = useDebounced(query?.trim() || undefined, COUNTING_PAUSE_MS);
  const facets = useQuery({ ...facetsQuery(filters, q), placeholderData: keepPreviousData }).data;
  // Agents keep their places whatever their counts, so that the one to click does not move.
  const agentCounts = agents.flatMap(({ name }) => facets?.agents.filter((count) => count.name === name) ?? []);
  const views = [
    { show: undefined, label: q ? 'All matches' : 'All sessions', count: facets?.total },
    { show: 'needs-handoff', label: 'Needs a handoff', count: facets?.needsHandoff },
    { show: 'running', label: 'Running', count: facets?.running },
  ] as const;

  return (
    <div className="flex flex-col gap-4.5 px-3 py-4">
      <Section label="Show" className={GROUP}>
        <div>
          {views.map(({ show, label, count }) => (
            <Choice
              key={label}
              count={count}
              partial={facets?.partial && !show}
              chosen={filters.show === show}
              onClick={() => onChange({ show })}
            >
              {label}
            </Choice>
          ))}
        </div>
      </Section>
      <Facet
        label="Agent"
        plural="agents"
        counts={agentCounts}
        partial={facets?.partial}
        value={filters.agent}
        onChange={(agent) => onChange({ agent })}
        render={(name) => <AgentName agent={name} />}
      />
      <Facet
        label="Project"
        plural="projects"
        counts={facets?.projects}
        partial={facets?.partial}
        value={filters.project}
        onChange={(project) => onChange({ project })}
      />
      {(filters.project || filters.branch) && (
        <Facet
          label="Branch"
          plural="branches"
          counts={facets?.branches}
          partial={facets?.partial}
          value={filters.branch}
          onChange={(branch) => onChange({ branch })}
        />
      )}
      <TextFilter
        label="Touched file"
        placeholder="Name or folder"
        value={filters.file}
        onChange={(file) => onChange({ file })}
      />
      <TextFilter label="Folder" placeholder="~/code/…" value={filters.cwd} onChange={(cwd) => onChange({ cwd })} />
      <Section label="When" className="[&_h2]:px-2">
        <TimeFilter filters={filters} onChange={onChange} />
      </Section>
    </div>
  );
}
