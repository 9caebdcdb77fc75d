import { type ReactNode, useId } from 'react';
import { cx } from './cx.ts';
import type { ChoiceProps } from './select.tsx';

export function Segmented<T extends string | number>(props: ChoiceProps<T>): ReactNode {
  const { label, value, options, onChange, disabled, className } = props;
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={cx('flex h-8 rounded-lg border border-line-strong bg-raised', className)}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className={cx(
            'relative flex flex-1 items-center justify-center px-2.5 whitespace-nowrap first:rounded-l-[7px] last:rounded-r-[7px]',
            'outline-offset-1 outline-link has-focus-visible:z-10 has-focus-visible:outline-2 has-disabled:opacity-55',
            option.value === value ? 'bg-inverse font-semibold text-on-inverse' : 'text-soft hover:bg-hover',
          )}
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={disabled || option.disabled}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-default"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
