import type { Draft } from '@baton/contract';
import { type Resource, resource } from '../api/queries.ts';

export const handoffPath = (id: string): string => `/handoffs/${encodeURIComponent(id)}`;

export const draftQuery = (id: string): Resource<Draft> => resource(['handoffs', id], handoffPath(id));

/** A part of a draft that is fetched only when it is shown. */
export const draftPartQuery = <T>(id: string, part: string, query?: Record<string, number>): Resource<T> =>
  resource(['handoffs', id, part], `${handoffPath(id)}/${part}`, query);
