import type { Turns } from '@baton/contract';
import { useVirtualizer } from '@tanstack/react-virtual';
import { FoldVertical } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { cx } from '../ui/cx.ts';

const ESTIMATED_TURN_PX = 48;

interface TurnListProps {
  turns: Turns['turns'];
  /** The position of the turn that is being read. */
  current: number;
  onChoose: (n: number) => void;
}

export function TurnList({ turns, current, onChoose }: TurnListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: turns.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_TURN_PX,
    overscan: 8,
    paddingEnd: 12,
    scrollPaddingStart: ESTIMATED_TURN_PX,
    scrollPaddingEnd: ESTIMATED_TURN_PX,
  });
  useEffect(() => list.scrollToIndex(Math.max(current, 0)), [list, current]);

  return (
    <div ref={scroller} className="min-h-0 grow overflow-y-auto px-2">
      <ol className="relative" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const { n = 0, kind, text } = turns[index] ?? {};
          return (
            <li key={n} data-index={index} ref={list.measureElement} className="absolute w-full" style={{ top: start }}>
              <button
                type="button"
                aria-current={index === current}
                onClick={() => onChoose(n)}
                className={cx(
                  'flex w-full gap-2 rounded-md px-2 py-1.5 text-left text-sm -outline-offset-2',
                  index === current ? 'bg-selected text-ink' : 'text-soft hover:bg-hover',
                )}
              >
                {kind === 'compaction' ? (
                  <span className="flex grow items-center gap-1.5 text-warn">
                    <FoldVertical size={13} />
                    Context compacted
                  </span>
                ) : (
                  <span className="line-clamp-2 grow wrap-anywhere">{text || 'An image'}</span>
                )}
                <span className="shrink-0 font-mono text-xs/4.5 text-muted">m{n}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
