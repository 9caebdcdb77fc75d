import type { SessionDetail } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { handoffsQuery } from '../api/queries.ts';
import { Badge, type Tone } from '../ui/badge.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { Section } from '../ui/section.tsx';
import { SourceTag } from '../ui/source-tag.tsx';

const ENDINGS: Record<string, Tone> = { completed: 'ok', failed: 'bad', interrupted: 'warn' };

function Report({ handoffId, title, ending, text }: SessionDetail['reports'][number]): ReactNode {
  // Drawing a closed report would load the Markdown renderer with the first screen.
  const [open, setOpen] = useState(false);
  const child = useQuery(handoffsQuery).data?.handoffs.find(({ id }) => id === handoffId)?.child;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)} className="group card">
      <summary className="flex items-center gap-1.5 rounded-lg px-3 py-2">
        <Badge tone={ENDINGS[ending]} className="capitalize">
          {ending}
        </Badge>
        <span className="grow truncate">{child?.title ?? title}</span>
        <ChevronRight size={14} className="shrink-0 text-muted transition-transform group-open:rotate-90" />
      </summary>
      <div className="border-t px-3 py-2.5">
        {open && <Markdown text={text} renderTag={({ ref = child?.ref, n }) => <SourceTag n={n} sessionRef={ref} />} />}
        <Link to="/handoffs/$id" params={{ id: handoffId }} className="link mt-2 inline-block text-sm">
          Open the handoff
        </Link>
      </div>
    </details>
  );
}

/** What the sessions that this one handed work to have reported back. */
export function Reports({ reports }: Pick<SessionDetail, 'reports'>): ReactNode {
  return (
    <Section label="Reports">
      {reports.map((report) => (
        <Report key={`${report.handoffId} ${report.ending} ${report.text}`} {...report} />
      ))}
    </Section>
  );
}
