import { lazy, type ReactNode, Suspense } from 'react';
import { cx } from '../ui/cx.ts';
import type { DiffProps } from './diff-renderer.tsx';

const DiffRenderer = lazy(() => import('./diff-renderer.tsx'));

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
