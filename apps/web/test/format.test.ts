import { describe, expect, it } from 'vitest';
import { formatAge, formatAgo, formatTokens, tildePath } from '../src/ui/format.ts';

const now = new Date(2026, 5, 20, 12).getTime();
const minutesAgo = (minutes) => new Date(now - minutes * 60_000).toISOString();

describe('ages', () => {
  it.each([
    [-5, 'Now', 'just now'],
    [1, '1 min', '1 minute ago'],
    [59, '59 min', '59 minutes ago'],
    [60, '1 hour', '1 hour ago'],
    [2 * 1440, '2 days', '2 days ago'],
    [10 * 1440, 'Jun 10', 'on Jun 10'],
    [365 * 1440, 'Jun 20, 2025', 'on Jun 20, 2025'],
  ])('%i minutes ago reads %s', (minutes, age, ago) => {
    expect([formatAge(minutesAgo(minutes), now), formatAgo(minutesAgo(minutes), now)]).toEqual([age, ago]);
  });

  it('leaves out a time that cannot be read', () => {
    expect(formatAge('yesterday-ish', now)).toBe('');
  });
});

it('shortens token counts', () => {
  expect([950, 2800, 171_000, 1_000_000].map(formatTokens)).toEqual(['950', '2.8k', '171k', '1M']);
});

it('writes ~ for the home folder, and not for a folder whose name starts like it', () => {
  const paths = ['/home/ann', '/home/ann/code', '/home/anna/code'];
  expect(paths.map((path) => tildePath(path, '/home/ann'))).toEqual(['~', '~/code', '/home/anna/code']);
});
