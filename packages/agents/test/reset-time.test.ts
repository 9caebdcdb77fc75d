import { expect, test } from 'vitest';
import { allowanceIn } from '../src/codex/allowance.ts';
import { apiErrorNotice } from '../src/shared/notices.ts';

const AT = 1_800_000_000_000;

test.each([
  ['Your quota will reset after 2h5m3s.', 7_503_000],
  ['You have hit your ChatGPT usage limit (plus plan). Try again in ~40 min.', 2_400_000],
  ['Quota exceeded. Please retry in 34.5s.', 34_500],
  ['Rate limit reached. Please try again in 250ms.', 250],
  ['You’ve hit your usage limit. Try again in 4 days 3 hours 1 minute.', 356_460_000],
  ['Server requested 10800s retry delay (max: 60s). 429', 10_800_000],
  ['429 {"type":"usage_limit_reached","resets_at":1800000060}', 60_000],
  ['429 Too many requests. Try again in a moment, or in 5 steps.', undefined],
])('reads the reset time of "%s"', (text, wait) => {
  const { reason, resetsAt } = apiErrorNotice(AT, text);
  expect({ reason, resetsAt }).toEqual({ reason: 'usage-limit', resetsAt: wait && AT + wait });
});

test('Codex is out until the later of two windows that are used up', () => {
  const of = (primary, secondary) => allowanceIn({ rate_limits: { primary, secondary } }, AT);
  const [soon, late] = [AT / 1000 + 60, AT / 1000 + 86_400];
  expect(of({ used_percent: 100, resets_at: soon }, { used_percent: 100, resets_at: late }).resetsAt).toBe(late * 1000);
  expect(of({ used_percent: 100, resets_at: soon }, { used_percent: 40, resets_at: late }).resetsAt).toBe(soon * 1000);
  expect(of({ used_percent: 12, resets_in_seconds: 60 }, null)).toEqual({ usedPercent: 12, resetsAt: soon * 1000 });
  expect(of(null, null)).toBeUndefined();
});
