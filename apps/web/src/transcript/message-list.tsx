import type { Outline } from '@baton/contract';
import { useQueries } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { Failure } from '../ui/states.tsx';
import { toast } from '../ui/toast.ts';
import { useTranscript } from './context.ts';
import { MessageRow } from './message-row.tsx';
import { locate } from './outline.ts';
import { PAGE_MESSAGES, pageQuery } from './queries.ts';
import { useHighlight } from './use-highlight.ts';
import './transcript.css';

const ESTIMATED_ROW_PX = 64;
const NEAR_END_PX = 48;
const LOOK_AHEAD_MESSAGES = 15;
const PAGE_KEPT_MS = 30_000;

export interface Focus {
  n: number;
}

interface MessageListProps {
  outline: Outline;
  focus: Focus | undefined;
  words: string;
}

function pagesAround(first: number, last: number, total: number): number[] {
  const pageOf = (index: number): number => Math.floor(Math.min(Math.max(index, 0), total - 1) / PAGE_MESSAGES);
  const start = pageOf(first - LOOK_AHEAD_MESSAGES);
  return Array.from({ length: pageOf(last + LOOK_AHEAD_MESSAGES) - start + 1 }, (_, offset) => start + offset);
}

/** Draws and fetches only the messages near the viewport. While it is at the end, it follows new ones. */
export function MessageList({ outline, focus, words }: MessageListProps): ReactNode {
  const { reading, compact } = useTranscript();
  const scroller = useRef<HTMLElement>(null);
  useHighlight(scroller, words);

  const { total } = outline;
  const list = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_ROW_PX,
    initialOffset: () => (focus ? locate(outline, focus.n).index : total) * ESTIMATED_ROW_PX,
    overscan: 3,
    paddingStart: compact ? 10 : 14,
    paddingEnd: 16,
    scrollPaddingStart: 96,
    anchorTo: 'end',
    followOnAppend: true,
    scrollEndThreshold: NEAR_END_PX,
  });
  const rows = list.getVirtualItems();
  const pages = pagesAround(rows[0]?.index ?? total, rows.at(-1)?.index ?? total, total);
  const results = useQueries({ queries: pages.map((page) => ({ ...pageQuery(reading, page), gcTime: PAGE_KEPT_MS })) });
  const failed = results.find(({ data, error }) => error && !data);

  const jump = useEffectEvent((to: Focus | undefined) => {
    if (!to) return list.scrollToEnd();
    const { index, exact } = locate(outline, to.n);
    list.scrollToIndex(index, { align: 'start' });
    if (!exact) toast(`Message ${to.n} is not in this view. This is the nearest one.`, { id: 'nearest' });
  });
  useEffect(() => jump(focus), [focus]);

  return (
    <div className="relative min-h-0 flex-1">
      <section
        ref={scroller}
        aria-label="Transcript"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className={cx(
          'h-full overflow-y-auto -outline-offset-2 contain-strict',
          compact ? 'mask-t-from-[calc(100%-10px)] px-4' : 'px-6',
        )}
      >
        <div className="relative mx-auto max-w-4xl [overflow-anchor:none]" style={{ height: list.getTotalSize() }}>
          {rows.map(({ index, start, size }) => {
            const page = results[pages.indexOf(Math.floor(index / PAGE_MESSAGES))];
            const message = page?.data?.messages[index % PAGE_MESSAGES];
            return (
              <div
                key={index}
                data-index={index}
                ref={list.measureElement}
                className="absolute w-full"
                style={{ top: start }}
              >
                {message ? (
                  <MessageRow key={message.n} message={message} selected={message.n === focus?.n} />
                ) : (
                  <div className="appear-late py-1" style={{ height: size }}>
                    <div className="h-full rounded-lg bg-hover" />
                  </div>
                )}
              </div>
            );
          })}
        </div>
      </section>
      {failed?.error && (
        <div className="absolute inset-x-4 top-2">
          <Failure error={failed.error} onRetry={failed.refetch} />
        </div>
      )}
      {(rows.at(-1)?.index ?? total) < total - 1 && (
        <Button size="sm" className="absolute right-6 bottom-3 shadow-pop" onClick={() => list.scrollToEnd()}>
          <ArrowDown size={13} />
          Latest
        </Button>
      )}
    </div>
  );
}
