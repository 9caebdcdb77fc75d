import { printable } from '@baton/session';
import { describe, expect, test } from 'vitest';
import { findSecrets, maskSecrets, secretsIn } from '../src/secrets/index.ts';
import { concealEnds } from '../src/text/cut.ts';
import { harmlessLines } from './harmless-lines.ts';
import { secretForms } from './secret-forms.ts';

const noise = (length) => 'q7Lm2Xv9Bn4Kd8Rt3Wz6Hy5Jc1Fp0Gs'.repeat(20).slice(0, length);
const SEEDS = [11, 2026, 987_654];

describe.each(Object.keys(secretForms(1)))('masks a secret in %s', (kind) => {
  test.each(SEEDS)('and nothing around it, from seed %i', (seed) => {
    for (const [around, secret] of secretForms(seed)[kind]) {
      expect.soft(maskSecrets(around.replace('%s', () => secret))).toBe(around.replace('%s', '[secret masked]'));
    }
  });
});

test.each(SEEDS)('in a long output, every secret is learnt that would not be known bare, from seed %i', (seed) => {
  const filler = 'nothing to see here\n'.repeat(100);
  for (const [around, secret] of Object.values(secretForms(seed)).flat()) {
    const text = printable(`${filler}${around.replace('%s', () => secret)}\n${filler}`);
    const found = findSecrets(text).map(({ start, end }) => text.slice(start, end));
    const needed = found.filter((value) => value.length >= 100 || maskSecrets(value) === value);
    expect
      .soft(
        secretsIn(text).map(({ value }) => value),
        around,
      )
      .toEqual(expect.arrayContaining(needed));
  }
});

test.each(Object.entries(harmlessLines(SEEDS[0])))('leaves alone %s', (_, lines) => {
  for (const line of lines) expect.soft(maskSecrets(line)).toBe(line);
});

// At this length, a pattern that reads the rest of the text again from each position would run for minutes.
test.each([
  'key=',
  'password ',
  'password: "',
  '<token>',
  'mysql -p',
  'Cookie: a=',
  '://a:',
  'aB3',
  `${noise(64)}\n`,
  `a-b-c: d-e ${noise(64)}\n`,
  `${'- '.repeat(90)}${noise(20)}\n`,
  ' a\n-b\n+c\n',
  ' ',
])('gets through a long run of %j, and finds the secret after it', (piece) => {
  const text = `PRIVATE KEY ${piece.repeat(200_000 / piece.length)}\n\nDB_PASSWORD=hunter22`;
  expect(findSecrets(text).at(-1)?.end).toBe(text.length);
});

test('masking twice changes nothing more', () => {
  const once = maskSecrets(`PASSWORD=hunter22 token: ghp_${noise(36)} https://a:b0b0b0@c.d`);
  expect(maskSecrets(once)).toBe(once);
});

test('a secret is masked wherever the cut of a very long text falls', () => {
  const key = noise(300);
  const prose = (length) => 'so it goes '.repeat(length).slice(-length);
  for (const before of [500, 13_000, 47_000, 59_500].flatMap((cut) => [cut - 200, cut - 100, cut - 20])) {
    const text = `${prose(before)}sk-${key} ${prose(59_700 - before)}`;
    expect(concealEnds(text, 1000, maskSecrets)).not.toContain(key.slice(0, 12));
  }
  expect(concealEnds(`First ${prose(90_000)}last`, 1000, maskSecrets)).toMatch(/^First .{470,} \[…\] .{470,}last$/);
});
