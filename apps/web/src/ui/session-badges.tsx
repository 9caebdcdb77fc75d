import type { Session } from '@baton/contract';
import { whenAhead } from '@baton/contract/limit-wording';
import type { ReactNode } from 'react';
import { Badge, type Tone } from './badge.tsx';
import { useNow } from './use-now.ts';

const STATES: Record<NonNullable<Session['state']>, { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'ok' },
  'usage-limit': { label: 'Usage limit', tone: 'warn' },
  interrupted: { label: 'Interrupted', tone: 'warn' },
};

export function StateBadge({ state }: Pick<Session, 'state'>): ReactNode {
  return state && <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>;
}

export function SessionBadges({ session }: { session: Session }): ReactNode {
  const { limitResetsAt } = session;
  const now = useNow();
  return (
    <>
      <StateBadge state={session.state} />
      {limitResetsAt && Date.parse(limitResetsAt) > now && <Badge>Back {whenAhead(limitResetsAt, now)}</Badge>}
      {session.needsHandoff && !session.state && <Badge tone="warn">Context nearly full</Badge>}
      {session.handedOff && <Badge>Handed off</Badge>}
      {session.gone && <Badge title="Its agent deleted this session">Kept by Baton</Badge>}
    </>
  );
}
