import { CatchBoundary } from '@tanstack/react-router';
import { lazy, type ReactNode, Suspense } from 'react';
import { cx } from './cx.ts';
import type { MarkdownProps } from './markdown-props.ts';

const MarkdownRenderer = lazy(() => import('./markdown-renderer.tsx'));

/** Parsing more than this at once would freeze the page. */
const MAX_MARKDOWN_CHARS = 130_000;

/** Renders untrusted text. It shows as plain text until the renderer has loaded, and if it is nested too deeply. */
export function Markdown({ className, ...props }: MarkdownProps & { className?: string }): ReactNode {
  const plain = <p className="whitespace-pre-wrap">{props.text}</p>;
  return (
    <div className={cx('markdown', className)}>
      {props.text.length > MAX_MARKDOWN_CHARS ? (
        plain
      ) : (
        <CatchBoundary getResetKey={() => props.text} errorComponent={() => plain}>
          <Suspense fallback={plain}>
            <MarkdownRenderer {...props} />
          </Suspense>
        </CatchBoundary>
      )}
    </div>
  );
}
