import type { ComponentProps, ReactNode } from 'react';
import { cx } from './cx.ts';

export function SectionLabel({ className, ...rest }: ComponentProps<'h2'>): ReactNode {
  return <h2 className={cx('text-xs font-semibold tracking-wider text-muted uppercase', className)} {...rest} />;
}

interface SectionProps {
  label: string;
  /** Shown at the right of the label. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Section({ label, aside, className, children }: SectionProps): ReactNode {
  return (
    <section aria-label={label} className={cx('flex flex-col gap-1.5', className)}>
      <div className="flex items-center justify-between gap-2">
        <SectionLabel>{label}</SectionLabel>
        {aside}
      </div>
      {children}
    </section>
  );
}
