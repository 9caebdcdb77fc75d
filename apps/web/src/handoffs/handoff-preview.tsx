import type { Handoff } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { buttonClass, IconButton } from '../ui/button.tsx';
import { Waiting } from '../ui/states.tsx';
import { SentBrief } from './brief.tsx';
import { DiscardDialog } from './discard-dialog.tsx';
import { HandoffSummary } from './handoff-summary.tsx';
import { draftQuery } from './queries.ts';

export function HandoffPreview({ handoff }: { handoff: Handoff }): ReactNode {
  // A resume or a fork reopens the agent's own session, and sends no brief.
  const hasBrief = handoff.kind === 'handoff';
  const { data, error, refetch } = useQuery({ ...draftQuery(handoff.id), enabled: hasBrief });
  const [discarding, setDiscarding] = useState(false);
  const isDraft = handoff.status === 'draft';
  const waiting = <Waiting error={error} onRetry={refetch} />;
  return (
    <section aria-label="Selected handoff" className="relative overflow-y-auto border-l bg-panel px-5 py-4">
      <div className="mx-auto max-w-4xl">
        <div className="mb-1 flex items-start gap-2">
          <h2 className="min-w-0 grow pt-1 text-xl font-bold wrap-anywhere">{handoff.title}</h2>
          {handoff.status !== 'running' && (
            <IconButton
              label={isDraft || handoff.status === 'ready' ? 'Discard the draft' : 'Remove from the list'}
              icon={Trash2}
              size="md"
              onClick={() => setDiscarding(true)}
            />
          )}
          {hasBrief && (
            <Link
              to="/handoffs/$id"
              params={{ id: handoff.id }}
              className={buttonClass({ variant: isDraft ? 'primary' : 'secondary' })}
            >
              {isDraft ? 'Review' : 'Open'}
            </Link>
          )}
        </div>
        <HandoffSummary handoff={handoff} />
        {hasBrief && <div className="card mt-5 px-4 py-3.5">{data ? <SentBrief draft={data} /> : waiting}</div>}
      </div>
      {discarding && <DiscardDialog handoff={handoff} onClose={() => setDiscarding(false)} />}
    </section>
  );
}
