import type { Handoff, HandoffStatus } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { ArrowRightLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { handoffsQuery } from '../api/queries.ts';
import { buttonClass } from '../ui/button.tsx';
import { cx } from '../ui/cx.ts';
import { useDocumentTitle } from '../ui/page-title.tsx';
import { SectionLabel } from '../ui/section.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { Empty, Waiting } from '../ui/states.tsx';
import { useNow } from '../ui/use-now.ts';
import { HandoffPreview } from './handoff-preview.tsx';
import { HandoffRow } from './handoff-row.tsx';

const UNTOUCHED = 'Untouched drafts';
const GROUPS = ['Running', 'Drafts', UNTOUCHED, 'Finished'] as const;

const GROUP_OF: Record<HandoffStatus, (typeof GROUPS)[number]> = {
  draft: 'Drafts',
  ready: 'Running',
  running: 'Running',
  completed: 'Finished',
  interrupted: 'Finished',
  failed: 'Finished',
};

const groupOf = ({ status, untouched }: Handoff): string => (untouched ? UNTOUCHED : GROUP_OF[status]);

function Handoffs({ handoffs }: { handoffs: Handoff[] }): ReactNode {
  const navigate = useNavigate();
  const now = useNow();
  const [selectedId, setSelectedId] = useState<string>();
  const [unfolded, setUnfolded] = useState(false);
  const groups = GROUPS.map((label) => {
    const members = handoffs.filter((handoff) => groupOf(handoff) === label);
    return { label, count: members.length, shown: label === UNTOUCHED && !unfolded ? [] : members };
  }).filter(({ count }) => count > 0);
  const listed = groups.flatMap(({ shown }) => shown);
  const index = Math.max(
    listed.findIndex(({ id }) => id === selectedId),
    0,
  );
  const selected = listed[index];

  const open = ({ id, kind }: Handoff): void => {
    if (kind === 'handoff') navigate({ to: '/handoffs/$id', params: { id } });
  };
  function move(step: number): void {
    const next = listed[index + step];
    if (!next) return;
    setSelectedId(next.id);
    document.getElementById(`row-${next.id}`)?.focus();
  }
  function moveByArrow(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    move(event.key === 'ArrowDown' ? 1 : -1);
  }
  useShortcut('j', () => move(1));
  useShortcut('k', () => move(-1));
  useShortcut('o', () => selected && open(selected));

  return (
    <div className="grid h-full grid-cols-[clamp(380px,42vw,860px)_minmax(0,1fr)] grid-rows-1">
      <div className="overflow-y-auto">
        {groups.map(({ label, count, shown }) => (
          <section key={label} aria-label={label}>
            <SectionLabel className="sticky top-0 z-10 border-b bg-page px-5 pt-4 pb-2">
              {label === UNTOUCHED ? (
                <button
                  type="button"
                  aria-expanded={unfolded}
                  onClick={() => setUnfolded(!unfolded)}
                  className="inline-flex items-center gap-1 rounded uppercase hover:text-ink"
                >
                  {label}
                  <ChevronRight size={12} className={cx(unfolded && 'rotate-90')} />
                </button>
              ) : (
                label
              )}{' '}
              <span className="ml-1 font-normal">{count}</span>
            </SectionLabel>
            <ul onKeyDown={moveByArrow}>
              {shown.map((handoff) => (
                <HandoffRow
                  key={handoff.id}
                  handoff={handoff}
                  now={now}
                  selected={handoff === selected}
                  onSelect={() => setSelectedId(handoff.id)}
                  onOpen={() => open(handoff)}
                />
              ))}
            </ul>
          </section>
        ))}
      </div>
      {selected ? (
        <HandoffPreview key={selected.id} handoff={selected} />
      ) : (
        <div className="flex border-l bg-panel">
          <Empty title="Only untouched drafts">Nobody has edited or launched them, so they are folded away.</Empty>
        </div>
      )}
    </div>
  );
}

function NoHandoffs(): ReactNode {
  return (
    <Empty title="No handoffs yet" icon={ArrowRightLeft}>
      Pick a session and press Hand off. Its draft waits here, and after the launch so do the brief, the new session and
      its report.
      <Link to="/" className={buttonClass({ variant: 'primary' })}>
        Pick a session
      </Link>
    </Empty>
  );
}

export function HandoffsScreen(): ReactNode {
  useDocumentTitle('Handoffs');
  const { data, error, refetch } = useQuery(handoffsQuery);
  const waiting = <Waiting error={error} onRetry={refetch} />;
  return (
    <>
      <h1 className="sr-only">Handoffs</h1>
      {data?.handoffs.length ? (
        <Handoffs handoffs={data.handoffs} />
      ) : (
        <div className="grid h-full place-content-center p-6">{data ? <NoHandoffs /> : waiting}</div>
      )}
    </>
  );
}
