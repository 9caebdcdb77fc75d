import type { ComponentProps, ReactNode } from 'react';
import { cx } from '../ui/cx.ts';

const TONES = { info: 'bg-link-wash', warn: 'bg-warn-wash', bad: 'bg-bad-wash' };

interface BannerProps extends ComponentProps<'div'> {
  tone: keyof typeof TONES;
  buttons?: ReactNode;
}

/** A strip across the draft column. */
export function Banner({ tone, buttons, children, className, ...rest }: BannerProps): ReactNode {
  return (
    <div
      role={tone === 'info' ? 'status' : 'alert'}
      className={cx(
        'flex shrink-0 flex-wrap items-center gap-x-4 gap-y-2 border-b px-(--gutter) py-2',
        TONES[tone],
        className,
      )}
      {...rest}
    >
      <div className="min-w-0 grow basis-64 wrap-anywhere">{children}</div>
      {buttons && <div className="flex gap-2">{buttons}</div>}
    </div>
  );
}
