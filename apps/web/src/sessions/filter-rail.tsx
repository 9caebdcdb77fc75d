import type { Facets, Filters } from '@baton/contract';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useMachine } from '../api/queries.ts';
import { AgentName } from '../ui/agent-mark.tsx';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { formatCount } from '../ui/format.ts';
import { Section } from '../ui/section.tsx';
import { useDebounced } from '../ui/use-debounced.ts';
import { facetsQuery } from './queries.ts';
import type { ChangeSearch } from './search-params.ts';
import { TimeFilter } from './time-filter.tsx';
import { useTypedParam } from './use-typed-param.ts';

const FOLDED_CHOICES = 5;
/** The server answers one request at a time, and the results for the next key should not wait for the counts. */
const COUNTING_PAUSE_MS = 200;
const GROUP = 'gap-1 [&_h2]:px-2';

interface ChoiceProps {
  count: number | undefined;
  /** There may be more. */
  partial: boolean | undefined;
  chosen: boolean;
  onClick: () => void;
  children: ReactNode;
}

function Choice({ count, partial, chosen, onClick, children }: ChoiceProps): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={onClick}
      className={cx(
        'flex h-6.75 w-full items-center justify-between gap-2 rounded-md px-2',
        chosen ? 'bg-selected font-semibold' : 'hover:bg-hover',
      )}
    >
      <span className="truncate">{children}</span>{' '}
      <span className="text-sm text-muted tabular-nums">
        {count !== undefined && formatCount(count) + (partial ? '+' : '')}
      </span>
    </button>
  );
}

interface FacetProps {
  label: string;
  plural: string;
  counts: Facets['projects'] | undefined;
  partial: boolean | undefined;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
  render?: (name: string) => ReactNode;
}

function Facet({
  label,
  plural,
  counts = [],
  partial,
  value,
  onChange,
  render = (name) => name,
}: FacetProps): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const shown = counts.filter(({ name }, index) => unfolded || index < FOLDED_CHOICES || name === value);
  if (counts.length === 0) return null;
  return (
    <Section label={label} className={GROUP}>
      <div>
        {shown.map(({ name, count }) => (
          <Choice
            key={name}
            count={count}
            partial={partial}
            chosen={name === value}
            onClick={() => onChange(name === value ? undefined : name)}
          >
            {render(name)}
          </Choice>
        ))}
        {counts.length > FOLDED_CHOICES && (
          <Button
            variant="link"
            className="h-6.75 px-2"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            {unfolded ? `Fewer ${plural}` : `All ${formatCount(counts.length)} ${plural}`}
          </Button>
        )}
      </div>
    </Section>
  );
}

interface TextFilterProps {
  label: string;
  placeholder: string;
  value: string | undefined;
  onChange: (text: string) => void;
}

function TextFilter({ label, placeholder, value, onChange }: TextFilterProps): ReactNode {
  const [text, setText] = useTypedParam(value, onChange);
  return (
    <Section label={label} className="[&_h2]:px-2">
      <input
        aria-label={label}
        placeholder={placeholder}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
        className="field"
      />
    </Section>
  );
}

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
