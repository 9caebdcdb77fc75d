import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from './cx.ts';

export interface Option<T> {
  value: T;
  label: string;
  disabled?: boolean;
}

export interface ChoiceProps<T> {
  /** For screen readers. */
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  disabled?: boolean;
  className?: string;
}

const QUIET = 'field-sizing-content rounded py-0.5 pr-5 pl-1 text-sm text-muted hover:text-ink';

/** `quiet` drops the box, for a choice that sits in a line of text. */
export function Select<T extends string | number>(props: ChoiceProps<T> & { quiet?: boolean }): ReactNode {
  const { label, value, options, onChange, disabled, quiet, className } = props;
  return (
    <span className={cx('relative', quiet ? 'inline-flex shrink-0' : 'flex min-w-0', className)}>
      <select
        aria-label={label}
        value={value}
        disabled={disabled}
        onChange={({ target }) => {
          const chosen = options[target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
        className={cx('cursor-pointer appearance-none truncate', quiet ? QUIET : 'field pr-7')}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value} disabled={option.disabled} className="bg-raised text-ink">
            {option.label}
          </option>
        ))}
      </select>
      <ChevronDown
        size={13}
        className={cx('pointer-events-none absolute inset-y-0 my-auto text-muted', quiet ? 'right-1' : 'right-2.5')}
      />
    </span>
  );
}
