import type { Facets } from '@baton/contract';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { formatCount } from '../ui/format.ts';
import { Section } from '../ui/section.tsx';
import { useTypedParam } from './use-typed-param.ts';

const FOLDED_CHOICES = 5;
export const GROUP = 'gap-1 [&_h2]:px-2';

interface ChoiceProps {
  count: number | undefined;
  /** There may be more. */
  partial: boolean | undefined;
  chosen: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function Choice({ count, partial, chosen, onClick, children }: ChoiceProps): ReactNode {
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

export function Facet({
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

export function TextFilter({ label, placeholder, value, onChange }: TextFilterProps): ReactNode {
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
