import type { Session, SessionList } from '@baton/contract';
import { describeLimit } from '@baton/contract/limit-wording';
import { NEARLY_FULL_PERCENT } from '@baton/contract/limits';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useHandOff } from '../api/hand-off.ts';
import { resource, settingsQuery, useMachine } from '../api/queries.ts';
import { percentFull } from '../sessions/gauge.tsx';
import { toast } from '../ui/toast.ts';

const SHOWN_MS = 30_000;

const strainedQuery = resource<SessionList>(['sessions', 'strained'], '/sessions', { show: 'needs-handoff', limit: 5 });

const told = new Set<string>();

/** Says when a session meets a limit or nearly fills its context while the page is open. */
export function useAlerts(): void {
  const { agents } = useMachine();
  const handOff = useHandOff();
  const sessions = useQuery(strainedQuery).data?.sessions;
  const off = useQuery(settingsQuery).data?.hooksOff;

  function alertFor(session: Session): string | undefined {
    const label = agents.find(({ name }) => name === session.agent)?.label ?? session.agent;
    if (session.state === 'usage-limit') {
      const limit = { reached: true, usedPercent: 100, resetsAt: session.limitResetsAt };
      return off?.includes('limit-notice') ? undefined : describeLimit(label, limit);
    }
    const isNearlyFull = (percentFull(session) ?? 0) > NEARLY_FULL_PERCENT && !off?.includes('context-notice');
    return isNearlyFull ? `The context in ${label} is nearly full` : undefined;
  }

  const tell = useEffectEvent((session: Session) => {
    const alert = Date.parse(session.updatedAt) > performance.timeOrigin && alertFor(session);
    const id = `${session.ref} ${alert}`;
    if (!alert || told.has(id)) return;
    told.add(id);
    const onClick = (): void => handOff.mutate({ session: session.ref });
    toast.warning(alert, { description: session.title, duration: SHOWN_MS, action: { label: 'Hand off', onClick } });
    if (document.hasFocus() || globalThis.Notification?.permission !== 'granted') return;
    // The tag makes it one notification, however many tabs are open.
    new Notification(alert, { body: session.title, tag: id }).onclick = () => {
      window.focus();
      onClick();
    };
  });

  useEffect(() => {
    if (off) for (const session of sessions ?? []) tell(session);
  }, [sessions, off]);
}
