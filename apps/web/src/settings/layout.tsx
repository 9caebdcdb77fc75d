import type { ReactNode } from 'react';
import { InlineCode } from '../ui/inline-code.tsx';

interface GroupProps {
  id: string;
  title: string;
  about: string;
  children: ReactNode;
}

export function Group({ id, title, about, children }: GroupProps): ReactNode {
  return (
    <section
      id={id}
      aria-label={title}
      className="grid scroll-mt-6 gap-x-10 gap-y-3 lg:grid-cols-[13rem_minmax(0,1fr)]"
    >
      <div className="lg:pt-2.5">
        <h2 className="text-lg font-semibold">{title}</h2>
        <p className="mt-0.5 text-muted">{about}</p>
      </div>
      <div className="card min-w-0 divide-y self-start rounded-xl *:px-4 *:py-3">{children}</div>
    </section>
  );
}

/** A setting: what it is on the left, its control on the right. */
export function Row({ label, hint, children }: { label: ReactNode; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="flex items-center justify-between gap-6">
      <div className="min-w-0">
        <div className="font-medium">{label}</div>
        <div className="text-sm text-muted wrap-anywhere">{hint}</div>
      </div>
      <div className="flex w-72 shrink-0 justify-end gap-2">{children}</div>
    </div>
  );
}

/** Why the value of the field above was refused. */
export function FieldError({ id, message }: { id: string; message: string | undefined }): ReactNode {
  if (!message) return null;
  return (
    <p id={id} role="alert" className="mt-1 text-sm text-bad wrap-anywhere">
      <InlineCode text={message} />
    </p>
  );
}
