import type { Outline } from '@baton/contract';
import type { Virtualizer } from '@tanstack/react-virtual';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { useTranscript } from './context.ts';
import { bestOf } from './cut.ts';
import { locate } from './outline.ts';
import { rangesIn } from './use-highlight.ts';

/** A message lands this far from the top, which leaves a little of the one before it in view. */
export const LANDING_PX = 72;
const WORD_MARGIN_PX = 80;
const SCROLL_KEYS = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', ' ', 'Tab'];

/** Where the list is asked to be. Each new object is a new request. */
export type Place =
  | { kind: 'start' | 'end' }
  /** With `top`, the message stays that far from the top. Without, it lands with its sought words in view. */
  | { kind: 'message'; n: number; top?: number };

type List = Virtualizer<HTMLElement, Element>;

/** How far to scroll to land on a message that is drawn. */
function distanceTo(row: Element, view: DOMRect, sought: RegExp | undefined): number {
  const toRow = row.getBoundingClientRect().top - view.top - LANDING_PX;
  const selected = row.querySelector('article[aria-current=true]');
  const ranges = selected && sought ? rangesIn(selected, sought) : [];
  const words = bestOf(ranges, (range) => String(range).length)?.getBoundingClientRect();
  if (!words || words.bottom - toRow < view.bottom - WORD_MARGIN_PX) return toRow;
  return words.top - view.top - view.height / 3;
}

/**
 * Keeps the list at a place until the user scrolls. One jump would not do: the heights around it are estimates, and
 * change as messages arrive and their Markdown and diffs are drawn. Returns whether the place is still held.
 */
export function useHeldPlace(list: List, outline: Outline, place: Place): boolean {
  const { sought } = useTranscript();
  const released = useRef<Place>(undefined);

  function wantedOffset(scroller: HTMLElement): number {
    if (place.kind !== 'message') return place.kind === 'start' ? 0 : scroller.scrollHeight;
    const { index } = locate(outline, place.n);
    const row = scroller.querySelector(`[data-index="${index}"]`);
    if (!row) return list.getOffsetForIndex(index, 'start')?.[0] ?? 0;
    const view = scroller.getBoundingClientRect();
    if (place.top === undefined) return scroller.scrollTop + distanceTo(row, view, sought);
    return scroller.scrollTop + row.getBoundingClientRect().top - view.top - place.top;
  }

  // After every render, since each change of height causes one.
  useLayoutEffect(() => {
    const scroller = list.scrollElement;
    if (!scroller || released.current === place) return;
    const offset = Math.max(Math.min(wantedOffset(scroller), scroller.scrollHeight - scroller.clientHeight), 0);
    if (Math.abs(offset - scroller.scrollTop) > 1) list.scrollToOffset(offset);
  });

  const onInput = useEffectEvent((event: Event) => {
    const isInside = event.target instanceof Node && list.scrollElement?.contains(event.target);
    // With nothing focused, the browser scrolls what was last clicked.
    const scrolls =
      event instanceof KeyboardEvent
        ? SCROLL_KEYS.includes(event.key) && (isInside || event.target === document.body)
        : isInside;
    if (scrolls) released.current = place;
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['wheel', 'pointerdown', 'keydown', 'focusin']) {
      addEventListener(type, (event) => onInput(event), { capture: true, passive: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return released.current !== place;
}
