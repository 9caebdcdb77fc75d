import type { AgentLimit } from './system.ts';

const DAY_MS = 24 * 3600 * 1000;

/** "at 15:00" within a day, and "on Tue 5 Jan at 15:00" beyond, in the local time zone. */
export function whenAhead(time: string, now = Date.now()): string {
  const date = new Date(time);
  const at = `at ${date.toLocaleTimeString('en-GB', { hour: '2-digit', minute: '2-digit' })}`;
  if (date.getTime() - now < DAY_MS) return at;
  return `on ${date.toLocaleDateString('en-GB', { weekday: 'short', day: 'numeric', month: 'short' })} ${at}`;
}

/** "Claude Code is back at 15:00". */
export function describeLimit(label: string, { reached, usedPercent, resetsAt }: Omit<AgentLimit, 'agent'>): string {
  if (reached) return resetsAt ? `${label} is back ${whenAhead(resetsAt)}` : `${label} is at its usage limit`;
  const until = resetsAt ? `, which resets ${whenAhead(resetsAt)}` : '';
  return `${label} has used ${Math.round(usedPercent)}% of its limit${until}`;
}
