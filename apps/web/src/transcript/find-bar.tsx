import type { Outline } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { IconButton } from '../ui/button.tsx';
import { formatCount } from '../ui/format.ts';
import { useShortcut } from '../ui/shortcuts.ts';
import { Spinner } from '../ui/spinner.tsx';
import { useTranscript } from './context.ts';
import { locate } from './outline.ts';
import { matchesQuery } from './queries.ts';

/** A source tag, as a brief writes it or without its brackets. */
export const MESSAGE_NUMBER = /^\[?[m#](\d+)\]?$/i;

interface FindBarProps {
  words: string;
  onWords: (words: string) => void;
  /** The words, once the typing has paused. */
  q: string;
  outline: Outline | undefined;
  current: number | undefined;
  onJump: (n: number) => void;
}

export function FindBar({ words, onWords, q, outline, current, onJump }: FindBarProps): ReactNode {
  const { reading } = useTranscript();
  const input = useRef<HTMLInputElement>(null);
  useShortcut('/', () => input.current?.select());

  const number = MESSAGE_NUMBER.exec(q)?.[1];
  const found = useQuery({ ...matchesQuery(reading, q), enabled: q !== '' && !number });
  const matches = number ? outline && [Number(number)].filter((n) => locate(outline, n).exact) : found.data?.matches;
  const position = current === undefined ? -1 : (matches?.indexOf(current) ?? -1);

  function step(by: 1 | 0 | -1): void {
    const n = matches?.at(position === -1 ? Math.min(by, 0) : (position + by) % matches.length);
    if (n !== undefined) onJump(n);
  }

  // Only new words move the view: more matches in a growing session must not.
  const answered = matches && q;
  const showFirstMatch = useEffectEvent(() => {
    if (current === undefined || document.activeElement === input.current) step(position === -1 ? 1 : 0);
  });
  useEffect(() => {
    if (answered) showFirstMatch();
  }, [answered]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onWords('');
    if (event.key === 'Enter' && !event.ctrlKey && !event.metaKey) step(event.shiftKey ? -1 : 1);
  }

  function count(): ReactNode {
    if (!matches) return found.error ? <span title={found.error.message}>Search failed</span> : <Spinner />;
    if (matches.length === 0 && number) return reading.view === 'live' ? 'Not in the live context' : 'No such message';
    if (matches.length === 0) return 'No matches';
    return `${position === -1 ? '–' : formatCount(position + 1)} of ${formatCount(matches.length)}`;
  }

  return (
    <search className="field flex min-w-0 items-center py-0 pr-0.5 outline-link has-[input:focus]:outline-2">
      <input
        ref={input}
        value={words}
        aria-label="Find in this session"
        placeholder="Find in this session"
        title="Words, or a message's number such as m87"
        maxLength={2000}
        spellCheck={false}
        onChange={({ target }) => onWords(target.value)}
        onKeyDown={onKeyDown}
        className="h-7.5 min-w-0 grow outline-none"
      />
      <span role="status" className="px-1.5 text-sm whitespace-nowrap text-muted tabular-nums">
        {q && count()}
      </span>
      {matches && matches.length > 1 && (
        <>
          <IconButton label="Previous match" icon={ChevronUp} onClick={() => step(-1)} />
          <IconButton label="Next match" icon={ChevronDown} onClick={() => step(1)} />
        </>
      )}
    </search>
  );
}
