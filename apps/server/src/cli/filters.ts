import type { Filters, Page } from '@baton/contract';
import { wholeNumber } from '../handoffs/request/options.ts';

const DEFAULT_LIMIT = 20;

export type FilterOptions = Filters & { limit?: string };

export const filtersOf = ({ limit, ...filters }: FilterOptions): Filters & Page => ({
  ...filters,
  limit: limit === undefined ? DEFAULT_LIMIT : wholeNumber(limit, '--limit'),
  offset: 0,
});
