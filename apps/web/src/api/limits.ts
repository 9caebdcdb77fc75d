import type { Limits } from '@baton/contract';
import { useQuery } from '@tanstack/react-query';
import { limitsQuery } from './queries.ts';

/** A limit ends by the clock, with no event. */
const RECHECK_MS = 30_000;

export const useLimits = (): Limits | undefined => useQuery({ ...limitsQuery, refetchInterval: RECHECK_MS }).data;
