import type {
  AgentInfo,
  HandoffList,
  IndexStatus,
  Limits,
  Machine,
  ModelStatus,
  SessionDetail,
  Settings,
} from '@baton/contract';
import { type DataTag, type QueryKey, queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api, type Query, sessionPath } from './client.ts';

export interface Resource<T> {
  queryKey: DataTag<QueryKey, T, Error>;
  queryFn: (context: { signal: AbortSignal }) => Promise<T>;
}

/** A GET route as query options. The start of its key decides which live events refresh it. */
export function resource<T>(key: QueryKey, path: string, query?: Query): Resource<T> {
  const { queryKey } = queryOptions<T>({ queryKey: query ? [...key, query] : key });
  return { queryKey, queryFn: ({ signal }) => api.get<T>(path, { query, signal }) };
}

export const machineQuery = resource<Machine>(['machine'], '/machine');
export const settingsQuery = resource<Settings>(['settings'], '/settings');
export const modelQuery = resource<ModelStatus>(['model'], '/model');
export const indexQuery = resource<IndexStatus>(['index'], '/index');
export const limitsQuery = resource<Limits>(['sessions', 'limits'], '/limits');
export const handoffsQuery = resource<HandoffList>(['handoffs', 'list'], '/handoffs');

export const sessionQuery = (ref: string): Resource<SessionDetail> =>
  resource(['session', ref, 'detail'], sessionPath(ref));

/** The shell waits for the machine before it draws a screen. */
export const useMachine = (): Machine => useSuspenseQuery(machineQuery).data;

export function useAgent(name: string): Pick<AgentInfo, 'label' | 'color'> {
  return useMachine().agents.find((agent) => agent.name === name) ?? { label: name, color: 'gray' };
}
