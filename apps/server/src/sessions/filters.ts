import type { Filters } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { SessionFilter } from '@baton/store';
import type { Baton } from '../baton.ts';
import { agentNamed } from '../machine/agents.ts';
import { expandPath, realPath } from '../system/paths.ts';
import { sourceKey, wasTakenUp } from './lineage.ts';
import { NEEDS_HANDOFF_FOR_MS } from './present-session.ts';
import { runningSessions } from './running-sessions.ts';

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const AGE = /^(\d+(?:\.\d+)?) ?([mhdw])$/i;
const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)([T ]\d.*)?$/;

/**
 * An age such as `3d`, or an ISO date. A bare date means that whole day, locally.
 * Other spellings are refused, because 01/02/2026 is two different days.
 */
export function parseTime(text: string, edge: 'since' | 'until', now = Date.now()): number {
  const [, amount, unit = ''] = AGE.exec(text.trim()) ?? [];
  const unitMs = UNIT_MS[unit.toLowerCase()];
  if (unitMs) return now - Number(amount) * unitMs;

  const [date, year, month, day, clock] = ISO_DATE.exec(text.trim()) ?? [];
  const exists = new Date(Number(year), Number(month) - 1, Number(day)).getDate() === Number(day);
  const time = Date.parse(`${date}${clock ? '' : edge === 'since' ? 'T00:00' : 'T23:59:59.999'}`);
  if (exists && !Number.isNaN(time)) return time;
  throw new BatonError(
    'bad_time',
    `"${text}" is not a time.`,
    'Use a date such as 2026-03-31, or an age such as 3d, 12h or 2w.',
  );
}

function narrowed(baton: Baton, filter: SessionFilter, show: Filters['show']): SessionFilter {
  switch (show) {
    case undefined:
      return filter;
    case 'running':
      return { ...filter, only: runningSessions(baton) };
    case 'needs-handoff': {
      const takenUp = baton.store.handoffs.all().filter((handoff) => wasTakenUp(baton, handoff));
      const since = Math.max(filter.since ?? 0, Date.now() - NEEDS_HANDOFF_FOR_MS);
      return { ...filter, since, strained: true, except: takenUp.map(sourceKey) };
    }
  }
}

/** Checks filters as a user typed them. An empty one filters nothing. */
export function toSessionFilter(baton: Baton, filters: Filters): SessionFilter {
  const { agent, project, cwd, branch, file, since, until, show } = filters;
  const filter: SessionFilter = {
    agent: agent ? agentNamed(baton, agent).name : undefined,
    project: project || undefined,
    cwd: cwd ? realPath(expandPath(cwd, baton.config.cwd, baton.config.home)) : undefined,
    branch: branch || undefined,
    file: file?.trim() || undefined,
    since: since ? parseTime(since, 'since') : undefined,
    until: until ? parseTime(until, 'until') : undefined,
  };
  return narrowed(baton, filter, show);
}
