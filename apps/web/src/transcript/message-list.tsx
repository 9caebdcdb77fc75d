import type { Outline } from '@baton/contract';
import { useQueries } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { outsidePanel, useShortcut } from '../ui/shortcuts.ts';
import { Failure } from '../ui/states.tsx';
import { useTranscript } from './context.ts';
import { MessageRow } from './message-row.tsx';
import { locate, numberAt } from './outline.ts';
import { PAGE_MESSAGES, pageQuery } from './queries.ts';
import { LANDING_PX, type Place, useHeldPlace } from './use-held-place.ts';
import { useHighlight } from './use-highlight.ts';
import './transcript.css';

const ESTIMATED_ROW_PX = 64;
const NEAR_END_PX = 48;
const LOOK_AHEAD_MESSAGES = 15;
const PAGE_KEPT_MS = 30_000;

interface MessageListProps {
  outline: Outline;
  place: Place;
  onPlace: (place: Place) => void;
  selected: number | undefined;
  /** Tells which message is being read. At the end, none is. */
  onRead: (n: number | undefined) => void;
}

function pagesAround(first: number, last: number, total: number): number[] {
  const pageOf = (index: number): number => Math.floor(Math.min(Math.max(index, 0), total - 1) / PAGE_MESSAGES);
  const start = pageOf(first - LOOK_AHEAD_MESSAGES);
  return Array.from({ length: pageOf(last + LOOK_AHEAD_MESSAGES) - start + 1 }, (_, offset) => start + offset);
}

/** Draws and fetches only the messages near the viewport. While it is at the end, it follows new ones. */
export function MessageList({ outline, place, onPlace, selected, onRead }: MessageListProps): ReactNode {
  const { reading, compact, sought } = useTranscript();
  const scroller = useRef<HTMLElement>(null);
  useHighlight(scroller, sought);

  const { total } = outline;
  const list = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_ROW_PX,
    initialOffset: () => (place.kind === 'message' ? locate(outline, place.n).index : total) * ESTIMATED_ROW_PX,
    overscan: 3,
    paddingStart: compact ? 10 : 14,
    paddingEnd: 16,
    scrollPaddingStart: LANDING_PX,
    anchorTo: 'end',
    followOnAppend: true,
    scrollEndThreshold: NEAR_END_PX,
  });
  const rows = list.getVirtualItems();
  const pages = pagesAround(rows[0]?.index ?? total, rows.at(-1)?.index ?? total, total);
  const results = useQueries({ queries: pages.map((page) => ({ ...pageQuery(reading, page), gcTime: PAGE_KEPT_MS })) });
  const failed = results.find(({ data, error }) => error && !data);

  const isHeld = useHeldPlace(list, outline, place);
  function messageBeingRead(): number | undefined {
    if (isHeld && place.kind === 'message') return place.n;
    if (isHeld) return place.kind === 'start' ? numberAt(outline, 0) : undefined;
    const offset = list.scrollOffset ?? 0;
    if (offset > 0 && offset + (list.scrollRect?.height ?? 0) >= list.getTotalSize() - NEAR_END_PX) return undefined;
    return numberAt(outline, rows.find(({ end }) => end > offset + LANDING_PX)?.index ?? total);
  }
  const beingRead = messageBeingRead();
  useEffect(() => onRead(beingRead), [onRead, beingRead]);

  const hasKeys = (): boolean =>
    compact ? scroller.current?.contains(document.activeElement) === true : outsidePanel();
  useShortcut('home', () => onPlace({ kind: 'start' }), hasKeys);
  useShortcut('end', () => onPlace({ kind: 'end' }), hasKeys);

  /** A message that a button unfolds stays where it is, even at the end, where the list would follow its growth. */
  function holdUnfolding({ target, currentTarget }: MouseEvent): void {
    const row = target instanceof Element && target.closest('button')?.closest<HTMLElement>('[data-index]');
    const n = row && numberAt(outline, Number(row.dataset.index));
    if (n)
      onPlace({ kind: 'message', n, top: row.getBoundingClientRect().top - currentTarget.getBoundingClientRect().top });
  }

  return (
    <div className="relative min-h-0 min-w-0 flex-1">
      <section
        ref={scroller}
        aria-label="Transcript"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onClickCapture={holdUnfolding}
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
                  <MessageRow key={message.n} message={message} selected={message.n === selected} />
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
      {(list.range?.endIndex ?? total) < total - 1 && (
        <Button size="sm" className="absolute right-6 bottom-3 shadow-pop" onClick={() => onPlace({ kind: 'end' })}>
          <ArrowDown size={13} />
          Latest
        </Button>
      )}
    </div>
  );
}
