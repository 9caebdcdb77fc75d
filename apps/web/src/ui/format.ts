const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
const WEEK_MS = 7 * DAY_MS;

const whole = new Intl.NumberFormat('en');
const compact = new Intl.NumberFormat('en', { notation: 'compact' });
const dayOfYear = new Intl.DateTimeFormat('en', { month: 'short', day: 'numeric' });
const fullDate = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });
const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const formatCount = (count: number): string => whole.format(count);

export const formatTokens = (tokens: number): string => compact.format(tokens).replace('K', 'k');

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatTime = (time: string): string =>
  Number.isNaN(Date.parse(time)) ? '' : dateAndTime.format(new Date(time));

function formatDate(time: string, now: number): string {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return '';
  return (date.getFullYear() === new Date(now).getFullYear() ? dayOfYear : fullDate).format(date);
}

/** Short, for a column: "12 min", "2 days", "Dec 11". */
export function formatAge(time: string, now = Date.now()): string {
  const age = now - Date.parse(time);
  if (age < MINUTE_MS) return 'Now';
  if (age < HOUR_MS) return `${Math.floor(age / MINUTE_MS)} min`;
  if (age < DAY_MS) return plural(Math.floor(age / HOUR_MS), 'hour');
  if (age < WEEK_MS) return plural(Math.floor(age / DAY_MS), 'day');
  return formatDate(time, now);
}

/** For a sentence: "12 minutes ago", "on Dec 11". */
export function formatAgo(time: string, now = Date.now()): string {
  const age = now - Date.parse(time);
  if (age < MINUTE_MS) return 'just now';
  if (age < HOUR_MS) return `${plural(Math.floor(age / MINUTE_MS), 'minute')} ago`;
  return age < WEEK_MS ? `${formatAge(time, now)} ago` : `on ${formatDate(time, now)}`;
}

export function tildePath(path: string, home: string): string {
  const rest = path.slice(home.length);
  return path.startsWith(home) && /^($|[/\\])/.test(rest) ? `~${rest}` : path;
}
