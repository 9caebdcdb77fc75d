import { COUNTDOWN_SECONDS, type Draft } from '@baton/contract';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useAgent } from '../api/queries.ts';
import { Button } from '../ui/button.tsx';
import { plural } from '../ui/format.ts';
import { toast } from '../ui/toast.ts';
import { Banner } from './banner.tsx';
import type { SaveQueue } from './saving/save-queue.ts';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

interface CountdownProps {
  draft: Draft;
  queue: SaveQueue;
  onElapsed: () => void;
}

/** Launches a handoff that an agent asked for, unless the user shows any sign of reviewing it. */
export function Countdown({ draft, queue, onElapsed }: CountdownProps): ReactNode {
  const { label } = useAgent(draft.target.agent);
  const [seconds, setSeconds] = useState(COUNTDOWN_SECONDS);
  const waiting = draft.writing !== null;

  const tick = useEffectEvent(() => {
    if (seconds > 1) return setSeconds(seconds - 1);
    // If the launch fails, the clock must not start again.
    queue.edit({ kind: 'stop-countdown' });
    onElapsed();
  });
  useEffect(() => {
    if (waiting) return;
    const timer = setInterval(() => tick(), 1000);
    return () => clearInterval(timer);
  }, [waiting]);

  useEffect(() => {
    function stop(event: Event): void {
      const key = event instanceof KeyboardEvent ? event.key : '';
      if (MODIFIERS.includes(key)) return;
      queue.edit({ kind: 'stop-countdown' });
      if (key === 'Escape') toast('Launch cancelled. The draft is kept.');
    }
    const listening = new AbortController();
    for (const type of ['keydown', 'click']) addEventListener(type, stop, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [queue]);

  return (
    <Banner
      tone="warn"
      role="timer"
      className="relative"
      buttons={
        <Button size="sm" shortcut="Esc">
          Cancel
        </Button>
      }
    >
      <b className="font-semibold tabular-nums">
        {waiting
          ? `Launching ${label} once the draft is written.`
          : `Launching ${label} in ${plural(seconds, 'second')}.`}
      </b>{' '}
      An agent asked for this handoff. Type or click to stop the clock.
      <span
        className="absolute inset-x-0 bottom-0 h-0.5 origin-left bg-accent duration-1000 ease-linear motion-safe:transition-transform"
        style={{ scale: `${seconds / COUNTDOWN_SECONDS} 1` }}
      />
    </Banner>
  );
}
