import { asNumber, asTime } from '@baton/session';

const UNIT_MS: Record<string, number> = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };

const AMOUNT = String.raw`(\d+(?:\.\d+)?) ?(ms|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])`;
const WAIT = new RegExp(`(?:(?:try again|retry|resets?) (?:in|after)|server requested) ~?((?:${AMOUNT}[ ,]*)+)`, 'i');
const RESETS_AT = /"resets_at": ?(\d+)/;

export const fromEpochSeconds = (value: unknown): number | undefined =>
  asTime((asNumber(value) ?? Number.NaN) * 1000) || undefined;

/** When a limit ends, by a provider's error from time `at`: "reset after 2h5m3s", "Try again in ~40 min". */
export function resetTimeIn(error: string, at: number): number | undefined {
  const stated = RESETS_AT.exec(error)?.[1];
  if (stated) return fromEpochSeconds(Number(stated));
  const wait = WAIT.exec(error)?.[1]?.toLowerCase();
  if (!wait) return undefined;
  const parts = [...wait.matchAll(new RegExp(AMOUNT, 'g'))].map(
    ([, amount, unit = '']) => Number(amount) * (unit === 'ms' ? 1 : (UNIT_MS[unit.charAt(0)] ?? 0)),
  );
  return asTime(parts.reduce((time, part) => time + part, at));
}
