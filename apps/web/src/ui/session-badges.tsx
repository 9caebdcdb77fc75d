import type { Session } from '@baton/contract';
import type { ReactNode } from 'react';
import { Badge, type Tone } from './badge.tsx';

const STATES: Record<NonNullable<Session['state']>, { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'ok' },
  'usage-limit': { label: 'Usage limit', tone: 'warn' },
  interrupted: { label: 'Interrupted', tone: 'warn' },
};

export function StateBadge({ state }: Pick<Session, 'state'>): ReactNode {
  return state && <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>;
}

export function SessionBadges({ session }: { session: Session }): ReactNode {
  return (
    <>
      <StateBadge state={session.state} />
      {session.needsHandoff && !session.state && <Badge tone="warn">Context nearly full</Badge>}
      {session.handedOff && <Badge>Handed off</Badge>}
      {session.gone && <Badge title="Its agent deleted this session">Kept by Baton</Badge>}
    </>
  );
}
