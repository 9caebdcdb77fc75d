import type { Filters } from '@baton/contract';

export interface SessionsSearch extends Filters {
  q?: string;
  sort?: 'newest';
  /** The ref of the session in the preview. */
  selected?: string;
  /** Shows Ask for all listed sessions in the preview's place. */
  ask?: 'all';
}

export type ChangeSearch = (change: SessionsSearch) => void;

const text = (value: unknown): string | undefined => (typeof value === 'string' && value !== '' ? value : undefined);

/** Every filter has a key in the result, set or not. */
export function parseFilters(raw: Partial<Record<keyof Filters, unknown>>): Filters {
  return {
    show: raw.show === 'needs-handoff' || raw.show === 'running' ? raw.show : undefined,
    agent: text(raw.agent),
    project: text(raw.project),
    branch: text(raw.branch),
    cwd: text(raw.cwd),
    file: text(raw.file),
    since: text(raw.since),
    until: text(raw.until),
  };
}

export const hasFilters = (filters: Filters): boolean => Object.values(filters).some(Boolean);

export function parseSessionsSearch(raw: Record<string, unknown>): SessionsSearch {
  const sort = raw.sort === 'newest' ? 'newest' : undefined;
  const ask = raw.ask === 'all' ? 'all' : undefined;
  return { q: text(raw.q), sort, ...parseFilters(raw), selected: text(raw.selected), ask };
}
