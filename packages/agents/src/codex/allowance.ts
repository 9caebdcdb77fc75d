import { type Allowance, asFields, asNumber, type Fields } from '@baton/session';
import { fromEpochSeconds } from '../shared/reset-time.ts';

function windowOf({ used_percent, resets_at, resets_in_seconds }: Fields, at: number): Allowance[] {
  const usedPercent = asNumber(used_percent);
  // Older versions give the wait instead of the time.
  const resetsAt = fromEpochSeconds(resets_at ?? at / 1000 + Number(resets_in_seconds));
  return usedPercent !== undefined && resetsAt ? [{ usedPercent, resetsAt }] : [];
}

/** The fuller of a plan's two windows in a `token_count` event. When both are used up, the later reset counts. */
export function allowanceIn(event: Fields, at: number): Allowance | undefined {
  const { primary, secondary } = asFields(event.rate_limits);
  return [primary, secondary]
    .flatMap((window) => windowOf(asFields(window), at))
    .sort((a, b) => b.usedPercent - a.usedPercent || b.resetsAt - a.resetsAt)[0];
}
