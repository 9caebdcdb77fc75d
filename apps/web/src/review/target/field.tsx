import { type ComponentProps, type ReactNode, useState } from 'react';
import { cx } from '../../ui/cx.ts';

interface FieldProps extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  onCommit: (value: string) => void;
}

/** A text field whose value counts once the user leaves it or presses Enter: half a path or number means nothing. */
export function Field({ value, onCommit, className, ...rest }: FieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();

  function commit(): void {
    if (typed !== undefined && typed !== value) onCommit(typed.trim());
    setTyped(undefined);
  }

  return (
    <input
      value={typed ?? value}
      spellCheck={false}
      autoComplete="off"
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setTyped(undefined);
      }}
      className={cx('field', className)}
      {...rest}
    />
  );
}
