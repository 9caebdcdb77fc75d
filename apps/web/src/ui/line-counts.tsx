import type { ReactNode } from 'react';
import { formatCount } from './format.ts';

export function LineCounts({ added, removed }: { added: number; removed: number }): ReactNode {
  return (
    <span data-unsought className="shrink-0 text-sm font-normal whitespace-nowrap tabular-nums">
      <span className="text-ok">+{formatCount(added)}</span> <span className="text-bad">−{formatCount(removed)}</span>
    </span>
  );
}
