import type { ReactNode } from 'react';
import { cx } from '../ui/cx.ts';

const SIGN = /^[-+ ]/;

function colorOf(line: string): string {
  if (/^(?:@@|\[…\]$)/.test(line)) return 'bg-panel text-muted';
  if (line.startsWith('+')) return 'bg-ok-wash text-ok';
  return line.startsWith('-') ? 'bg-bad-wash text-bad' : 'text-soft';
}

/** Draws the lines of a unified diff. */
export function Diff({ text, className }: { text: string; className?: string }): ReactNode {
  const lines = text.trimEnd().split('\n');
  return (
    <pre className={cx('overflow-hidden rounded-md border text-sm whitespace-pre-wrap wrap-anywhere', className)}>
      {lines.map((line, index) => (
        <span key={index} className={cx('flex min-h-lh pr-2', colorOf(line))}>
          <span className="w-6 shrink-0 text-center select-none">{SIGN.exec(line)?.[0]}</span>
          <span className="min-w-0">{line.replace(SIGN, '')}</span>
        </span>
      ))}
    </pre>
  );
}
