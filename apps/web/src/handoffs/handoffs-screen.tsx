import type { Handoff, HandoffStatus } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { ArrowRightLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { handoffsQuery } from '../api/queries.ts';
import { buttonClass } from '../ui/button.tsx';
import { useDocumentTitle } from '../ui/page-title.tsx';
import { SectionLabel } from '../ui/section.tsx';
import { useShortcut } from '../ui/shortcuts.ts';
import { Empty, Waiting } from '../ui/states.tsx';
import { useNow } from '../ui/use-now.ts';
import { HandoffPreview } from './handoff-preview.tsx';
import { HandoffRow } from './handoff-row.tsx';

const GROUPS: { label: string; statuses: HandoffStatus[] }[] = [
  { label: 'Running', statuses: ['ready', 'running'] },
  { label: 'Drafts', statuses: ['draft'] },
  { label: 'Finished', statuses: ['completed', 'interrupted', 'failed'] },
];

function Handoffs({ handoffs }: { handoffs: Handoff[] }): ReactNode {
  const navigate = useNavigate();
  const now = useNow();
  const [selectedId, setSelectedId] = useState<string>();
  const groups = GROUPS.map(({ label, statuses }) => ({
    label,
    members: handoffs.filter(({ status }) => statuses.includes(status)),
  })).filter(({ members }) => members.length > 0);
  const listed = groups.flatMap(({ members }) => members);
  const index = Math.max(
    listed.findIndex(({ id }) => id === selectedId),
    0,
  );
  const selected = listed[index];

  const open = ({ id, kind }: Handoff): void => {
    if (kind === 'handoff') navigate({ to: '/handoffs/$id', params: { id } });
  };
  const focusRow = (step: number): void => document.getElementById(`row-${listed[index + step]?.id}`)?.focus();
  useShortcut('j', () => focusRow(1));
  useShortcut('k', () => focusRow(-1));
  useShortcut('o', () => selected && open(selected));

  return (
    <div className="grid h-full grid-cols-[clamp(380px,42vw,860px)_minmax(0,1fr)] grid-rows-1">
      <div className="overflow-y-auto">
        {groups.map(({ label, members }) => (
          <section key={label} aria-label={label}>
            <SectionLabel className="sticky top-0 z-10 border-b bg-page px-5 pt-4 pb-2">
              {label} <span className="ml-1 font-normal">{members.length}</span>
            </SectionLabel>
            <ul>
              {members.map((handoff) => (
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
      {selected && <HandoffPreview key={selected.id} handoff={selected} />}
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
