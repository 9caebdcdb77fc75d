import { describe, expect, it } from 'vitest';
import { checkBudget, parseTokens } from '../src/handoffs/drafts/budget.ts';
import { parseTime } from '../src/sessions/filters.ts';
import { expandPath, isInside } from '../src/system/paths.ts';

describe('a number of tokens', () => {
  it.each([
    ['4000', 4000],
    ['10k', 10_000],
    [' 2.5K ', 2500],
    ['10,000', 10_000],
    ['10 000', 10_000],
    ['1m', 1_000_000],
  ])('reads %j', (text, tokens) => {
    expect(parseTokens(text, '--budget')).toBe(tokens);
  });

  it.each(['', 'lots', '-5', '10.000', '2,5k', '1e4', '0x10'])('refuses %j', (text) => {
    expect(() => parseTokens(text, '--budget')).toThrow('--budget takes a number of tokens');
  });

  it('has a range for each mode', () => {
    expect([checkBudget(500, 'brief'), checkBudget(25_000, 'brief'), checkBudget(100_000, 'transcript')]).toEqual([
      500, 25_000, 100_000,
    ]);
    expect(() => checkBudget(499, 'brief')).toThrow('500 to 25,000');
    expect(() => checkBudget(25_001, 'brief')).toThrow('transcript mode');
  });
});

describe('a time', () => {
  it('reads an age', () => {
    expect(parseTime('3d', 'since', 1e12)).toBe(1e12 - 3 * 86_400_000);
  });

  it('takes a bare date for the whole local day', () => {
    expect(parseTime('2026-03-31', 'since')).toBe(new Date(2026, 2, 31).getTime());
    expect(parseTime('2026-03-31', 'until')).toBe(new Date(2026, 3, 1).getTime() - 1);
    expect(parseTime('2026-03-31T10:00:00Z', 'until')).toBe(Date.UTC(2026, 2, 31, 10));
  });

  it.each(['01/02/2026', '2026-02-30', '2026-13-01', '3', 'soon'])('refuses %j', (text) => {
    expect(() => parseTime(text, 'since')).toThrow('is not a time');
  });
});

describe('a path', () => {
  it.each([
    ['~', '/home/dev'],
    ['~/code', '/home/dev/code'],
    ['../api', '/srv/api'],
    ['~odd', '/srv/web/~odd'],
  ])('expands %j', (typed, path) => {
    expect(expandPath(typed, '/srv/web', '/home/dev')).toBe(path);
  });

  it('is inside a folder only below it', () => {
    expect(['/a/b', '/a/b/..c', '/a/bc', '/a'].map((path) => isInside('/a/b', path))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
