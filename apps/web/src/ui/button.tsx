import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEventHandler, ReactNode } from 'react';
import { cx } from './cx.ts';
import { Kbd } from './kbd.tsx';
import { Spinner } from './spinner.tsx';

const VARIANTS = {
  primary: 'border-transparent bg-accent text-on-accent not-disabled:hover:brightness-90',
  secondary: 'border-line-strong bg-raised not-disabled:hover:bg-hover',
  ghost: 'border-transparent text-muted not-disabled:hover:bg-selected not-disabled:hover:text-ink',
  danger: 'border-bad/30 bg-bad-wash text-bad not-disabled:hover:border-bad',
};
const SIZES = { sm: 'h-6.5 gap-1.5 rounded-md px-2.5 text-sm', md: 'h-8.5 gap-2 rounded-lg px-3' };
const SQUARES = { sm: 'size-6.5 rounded-md', md: 'size-8.5 rounded-lg' };
const BASE =
  'inline-flex shrink-0 items-center justify-center border font-semibold whitespace-nowrap transition-colors disabled:opacity-55';

interface Look {
  variant?: keyof typeof VARIANTS | 'link';
  size?: keyof typeof SIZES;
}

/** For a link that looks like a button. */
export function buttonClass({ variant = 'secondary', size = 'md' }: Look = {}): string {
  if (variant === 'link')
    return cx('link inline-flex items-center gap-1 disabled:opacity-55', size === 'sm' && 'text-sm');
  return cx(BASE, VARIANTS[variant], SIZES[size]);
}

/** The second click of a double click would act again, or on whatever has taken the button's place. */
export const firstClick =
  (act: ComponentProps<'button'>['onClick']): MouseEventHandler<HTMLButtonElement> =>
  (event) =>
    event.detail > 1 ? event.preventDefault() : act?.(event);

interface ButtonProps extends ComponentProps<'button'>, Look {
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
  shortcut?: string;
}

export function Button({
  variant,
  size,
  busy,
  shortcut,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-busy={busy}
      className={cx(buttonClass({ variant, size }), className)}
      onClick={busy ? (event) => event.preventDefault() : firstClick(onClick)}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
      {shortcut && !busy && (
        <span aria-hidden className="flex">
          <Kbd>{shortcut}</Kbd>
        </span>
      )}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  label: string;
  icon: LucideIcon;
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SQUARES;
}

export function IconButton({
  label,
  icon: Icon,
  variant = 'ghost',
  size = 'sm',
  className,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={cx(BASE, VARIANTS[variant], SQUARES[size], className)}
      {...rest}
    >
      <Icon size={15} />
    </button>
  );
}
