export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

/** Outside data. The guards below cost far less than a schema, which matters when they run on every line. */
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asFields = (value: unknown): Fields => (isFields(value) ? value : {});

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

export const asNumber = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isFinite(value) ? value : undefined;

export const asInteger = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isSafeInteger(value) ? value : undefined;

const MAX_DATE_MS = 8.64e15;

/** Epoch milliseconds from an ISO date or a number. */
export function asTime(value: unknown): number | undefined {
  const time = asNumber(typeof value === 'string' ? Date.parse(value) : value);
  return time !== undefined && time >= 0 && time <= MAX_DATE_MS ? Math.floor(time) : undefined;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
