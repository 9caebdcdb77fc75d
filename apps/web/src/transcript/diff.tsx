import { lazy, type ReactNode, Suspense } from 'react';
import { cx } from '../ui/cx.ts';

const DiffRenderer = lazy(() => import('./diff-renderer.tsx'));

export interface DiffProps {
  /** Lines of a unified diff. Agents seldom record line numbers, so none are needed or shown. */
  text: string;
  /** Chooses the syntax colours. */
  path?: string;
}

/** It shows as plain text until the renderer has loaded. */
export function Diff({ className, ...props }: DiffProps & { className?: string }): ReactNode {
  return (
    <div className={cx('overflow-hidden rounded-md border bg-raised font-mono text-sm', className)}>
      <Suspense
        fallback={<pre className="pl-4 whitespace-pre-wrap text-soft wrap-anywhere">{props.text.trimEnd()}</pre>}
      >
        <DiffRenderer {...props} />
      </Suspense>
    </div>
  );
}
