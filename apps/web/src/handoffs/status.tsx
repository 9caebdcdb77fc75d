import type { Handoff, HandoffStatus } from '@baton/contract';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { AgentName } from '../ui/agent-mark.tsx';
import { Badge, type Tone } from '../ui/badge.tsx';

const STATUSES: Record<HandoffStatus, { label: string; tone: Tone }> = {
  draft: { label: 'Draft', tone: 'neutral' },
  ready: { label: 'Ready to start', tone: 'info' },
  running: { label: 'Running', tone: 'ok' },
  completed: { label: 'Completed', tone: 'info' },
  interrupted: { label: 'Interrupted', tone: 'warn' },
  failed: { label: 'Failed', tone: 'bad' },
};

export function StatusBadge({ handoff: { status, quit } }: { handoff: Handoff }): ReactNode {
  return quit ? <Badge>Ended</Badge> : <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}

export function describeKind({ kind, mode, waits }: Handoff): string {
  if (kind === 'fork') return 'fork';
  if (kind === 'resume' || waits) return 'resume';
  return mode === 'brief' ? 'brief' : 'brief + transcript';
}

/** From which agent to which. */
export function Route({ handoff: { source, target } }: { handoff: Handoff }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1.5">
      {source && <AgentName agent={source.agent} />}
      <ArrowRight role="img" aria-hidden={false} aria-label="to" size={12} className="text-muted" />
      <AgentName agent={target.agent} />
    </span>
  );
}
