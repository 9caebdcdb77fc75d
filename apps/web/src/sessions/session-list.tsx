import type { SearchResults, Session } from '@baton/contract';
import { useQueries } from '@tanstack/react-query';
import { useVirtualizer, type VirtualItem } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { sessionQuery } from '../api/queries.ts';
import { outsidePanel, useShortcut } from '../ui/shortcuts.ts';
import { Failure } from '../ui/states.tsx';
import { useNow } from '../ui/use-now.ts';
import { MarkedBar, toggleMark } from './marked.tsx';
import { type Criteria, listPageQuery, PAGE_ROWS, type Result } from './queries.ts';
import { RowSkeleton, SessionRow } from './session-row.tsx';

const ROW_PX = 60;
const OVERSCAN_ROWS = 6;

/** Where the list was left, so that coming back from a session finds it there. */
let lastPosition: { listKey: string; offset: number; measurements: VirtualItem[] } | undefined;

interface SessionListProps {
  criteria: Criteria;
  firstPage: SearchResults;
  selected: string | undefined;
  onSelect: (ref: string) => void;
  /** Puts the keyboard on the selected row. */
  takesKeyboard: boolean;
}

/** The results at these positions, as far as their pages have arrived. */
function useResults(
  criteria: Criteria,
  firstPage: SearchResults,
  indexes: number[],
): { resultAt: (index: number) => Result | undefined; failure: ReactNode } {
  const pageOf = (index: number): number => Math.floor(index / PAGE_ROWS);
  const later = [...new Set(indexes.map(pageOf))].filter((page) => page > 0);
  const queries = useQueries({ queries: later.map((page) => listPageQuery(criteria, page)) });
  const failed = queries.find(({ error, data }) => error && !data);
  return {
    resultAt: (index) =>
      (index < PAGE_ROWS ? firstPage : queries[later.indexOf(pageOf(index))]?.data)?.results[index % PAGE_ROWS],
    failure: failed?.error && <Failure error={failed.error} onRetry={failed.refetch} />,
  };
}

/** Which parents are unfolded, and their subagents. */
function useSubagents(): { subagentsOf: (ref: string) => Session[] | undefined; toggle: (ref: string) => void } {
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const details = useQueries({ queries: unfolded.map(sessionQuery) });
  return {
    subagentsOf: (ref) => details[unfolded.indexOf(ref)]?.data?.subagents,
    toggle: useCallback(
      (ref) => setUnfolded((refs) => (refs.includes(ref) ? refs.filter((other) => other !== ref) : [...refs, ref])),
      [],
    ),
  };
}

export function SessionList({ criteria, firstPage, selected, onSelect, takesKeyboard }: SessionListProps): ReactNode {
  const now = useNow();
  const scroller = useRef<HTMLDivElement>(null);
  const listKey = JSON.stringify(criteria);
  const restored = lastPosition?.listKey === listKey ? lastPosition : undefined;
  const virtualizer = useVirtualizer({
    count: firstPage.total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: OVERSCAN_ROWS,
    useFlushSync: false,
    initialOffset: restored?.offset,
    initialMeasurementsCache: restored?.measurements,
  });
  useLayoutEffect(
    () => () => {
      lastPosition = { listKey, offset: virtualizer.scrollOffset ?? 0, measurements: virtualizer.takeSnapshot() };
    },
    [listKey, virtualizer],
  );
  const items = virtualizer.getVirtualItems();
  const { resultAt, failure } = useResults(
    criteria,
    firstPage,
    items.map(({ index }) => index),
  );
  const { subagentsOf, toggle } = useSubagents();

  /** Moves among the drawn rows. Showing the new one draws more beyond it. */
  function move(step: number): void {
    const rows = [...(scroller.current?.querySelectorAll<HTMLElement>('[data-row]') ?? [])];
    // The focus moves at once and the URL a moment later, so the focus knows best where a held key has got to.
    const focused = rows.findIndex((row) => row.matches(':focus'));
    const from = focused >= 0 ? focused : rows.findIndex((row) => row.dataset.row === selected);
    const firstVisible = (virtualizer.range?.startIndex ?? 0) - (items[0]?.index ?? 0);
    const row = rows[from >= 0 ? from + step : firstVisible];
    if (!row?.dataset.row) return;
    row.focus({ preventScroll: true });
    row.offsetParent?.scrollIntoView({ block: 'nearest' });
    onSelect(row.dataset.row);
  }

  useShortcut('j', () => move(1));
  useShortcut('k', () => move(-1));
  useShortcut('x', () => selected && toggleMark(selected));
  useShortcut('arrowdown', () => move(1), outsidePanel);
  useShortcut('arrowup', () => move(-1), outsidePanel);
  // After every render, since the rows are drawn only once the list has been measured.
  useEffect(() => {
    if (takesKeyboard) move(0);
  });

  function row(result: Result): ReactNode {
    const { session } = result;
    const subagents = subagentsOf(session.ref);
    const shared = { now, onSelect };
    return (
      <>
        <SessionRow
          {...shared}
          {...result}
          selected={session.ref === selected}
          unfolded={subagents !== undefined}
          onUnfold={toggle}
        />
        {subagents?.map((subagent) => (
          <SessionRow key={subagent.ref} {...shared} nested session={subagent} selected={subagent.ref === selected} />
        ))}
      </>
    );
  }

  return (
    <>
      {failure && <div className="border-b p-3">{failure}</div>}
      <div ref={scroller} className="min-h-0 grow overflow-y-auto [overflow-anchor:none]">
        <ul aria-label="Sessions" className="relative" style={{ height: virtualizer.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const result = resultAt(index);
            return (
              <li
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={firstPage.total}
                aria-current={result !== undefined && result.session.ref === selected}
                className="absolute inset-x-0"
                style={{ top: start }}
              >
                {result ? row(result) : <RowSkeleton />}
              </li>
            );
          })}
        </ul>
      </div>
      <MarkedBar />
    </>
  );
}
