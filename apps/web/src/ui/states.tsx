import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { InlineCode } from './inline-code.tsx';
import { Spinner } from './spinner.tsx';

export { Spinner };

interface EmptyProps {
  title: string;
  icon?: LucideIcon;
  children?: ReactNode;
}

export function Empty({ title, icon: Icon, children }: EmptyProps): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center gap-2 px-6 py-12 text-center text-balance">
      {Icon && <Icon size={38} strokeWidth={1.75} className="mb-1 rounded-xl bg-selected p-2.5 text-muted" />}
      <p className="text-lg font-semibold">{title}</p>
      <div className="flex flex-col items-center gap-3 text-muted wrap-anywhere">{children}</div>
    </div>
  );
}

export function Loading({ label = 'Loading' }: { label?: string }): ReactNode {
  return (
    <div role="status" className="appear-late m-auto flex items-center justify-center gap-2 p-6 text-muted">
      <Spinner />
      {label}…
    </div>
  );
}

/** An error in the place of what could not be shown. */
export function Failure({ error, onRetry }: { error: Error; onRetry?: () => void }): ReactNode {
  return (
    <div role="alert" className="flex items-start gap-2 rounded-lg bg-bad-wash px-3 py-2.5 text-bad">
      <CircleAlert size={15} className="mt-0.5 shrink-0" />
      <p className="min-w-0 grow wrap-anywhere">
        <InlineCode text={error.message} />
      </p>
      {onRetry && (
        <Button size="sm" className="-my-0.75 text-ink" onClick={() => onRetry()}>
          Try again
        </Button>
      )}
    </div>
  );
}

interface WaitingProps {
  label?: string;
  error: Error | null;
  onRetry: () => void;
}

/** Stands in for data that has not come: its progress, or why it failed. */
export function Waiting({ label, error, onRetry }: WaitingProps): ReactNode {
  return error ? <Failure error={error} onRetry={onRetry} /> : <Loading label={label} />;
}
