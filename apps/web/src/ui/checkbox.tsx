import type { ReactNode } from 'react';

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className="flex w-fit cursor-pointer items-center gap-2 has-disabled:cursor-default has-disabled:text-muted">
      <input
        type="checkbox"
        className="size-3.5 accent-accent"
        onChange={({ target }) => onChange(target.checked)}
        {...rest}
      />
      {children}
    </label>
  );
}
