import type { Filters } from '@baton/contract';
import { type ReactNode, useState } from 'react';
import { Select } from '../ui/select.tsx';
import type { ChangeSearch } from './search-params.ts';
import { useTypedParam } from './use-typed-param.ts';

export const PERIODS = [
  { value: '', label: 'Any time' },
  { value: '1d', label: 'Past day' },
  { value: '7d', label: 'Past week' },
  { value: '30d', label: 'Past month' },
  { value: '365d', label: 'Past year' },
];
const BETWEEN = { value: 'between', label: 'Between dates' };
const BOUNDS = [
  { name: 'since', label: 'From' },
  { name: 'until', label: 'Until' },
] as const;

export function TimeFilter({ filters, onChange }: { filters: Filters; onChange: ChangeSearch }): ReactNode {
  const [wantsDates, setWantsDates] = useState(false);
  const period = filters.since ?? '';
  const showsDates =
    (wantsDates && period === '') || filters.until !== undefined || !PERIODS.some(({ value }) => value === period);

  function choose(value: string): void {
    setWantsDates(value === BETWEEN.value);
    onChange({ since: value === BETWEEN.value ? undefined : value, until: undefined });
  }

  return (
    <>
      <Select
        label="When"
        value={showsDates ? BETWEEN.value : period}
        options={[...PERIODS, BETWEEN]}
        onChange={choose}
      />
      {showsDates &&
        BOUNDS.map(({ name, label }) => (
          <DateField key={name} label={label} value={filters[name]} onChange={(date) => onChange({ [name]: date })} />
        ))}
    </>
  );
}

function DateField({
  label,
  value,
  onChange,
}: {
  label: string;
  value?: string;
  onChange: (date: string) => void;
}): ReactNode {
  const [date, setDate] = useTypedParam(value, onChange);
  return (
    <label className="flex items-center gap-2 pl-2 text-sm text-muted">
      <span className="w-8 shrink-0">{label}</span>
      <input
        type="date"
        max="9999-12-31"
        value={date}
        onChange={({ target }) => setDate(target.value)}
        className="field min-w-0 text-ink"
      />
    </label>
  );
}
