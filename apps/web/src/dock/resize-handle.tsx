import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { setDock } from './dock-store.ts';

const MIN_HEIGHT_PX = 120;
const BAR_PX = 34;
/** What the screen above always keeps. */
const PAGE_PX = 224;
const KEY_STEPS_PX: Record<string, number> = { ArrowUp: 40, ArrowDown: -40 };

export function ResizeHandle({ heightPx }: { heightPx: number }): ReactNode {
  const maxPx = innerHeight - PAGE_PX;
  const resize = (px: number): void => setDock({ heightPx: Math.round(Math.max(Math.min(px, maxPx), MIN_HEIGHT_PX)) });

  function onPointerMove({ currentTarget, pointerId, clientY }: PointerEvent): void {
    if (currentTarget.hasPointerCapture(pointerId)) resize(innerHeight - clientY - BAR_PX);
  }

  return (
    <hr
      tabIndex={0}
      aria-label="Terminal height"
      aria-valuenow={heightPx}
      aria-valuemin={MIN_HEIGHT_PX}
      aria-valuemax={maxPx}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={({ key }: KeyboardEvent) => resize(heightPx + (KEY_STEPS_PX[key] ?? 0))}
      className="absolute inset-x-0 -top-1 z-20 h-1.5 cursor-row-resize touch-none border-0 select-none hover:bg-link/60"
    />
  );
}
