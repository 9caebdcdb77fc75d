import type { LiveEvent } from '@baton/contract';
import type { QueryKey } from '@tanstack/react-query';
import { dropForgottenAnswers } from '../ask/threads.ts';
import { indexQuery } from './queries.ts';
import { queryClient } from './query-client.ts';

const REFRESH_PAUSE_MS = 250;
/** A working agent writes every second, for hours. Only its own transcript needs to keep up with that. */
const WHILE_WORKING_PAUSE_MS = 4000;

const refreshing = new Map<string, { again: boolean }>();

/**
 * Events come in bursts while sessions are indexed. Restarting a request for each would let none finish, so a key
 * has one refresh under way and at most one waiting.
 */
export async function refresh(queryKey: QueryKey, pauseMs = REFRESH_PAUSE_MS): Promise<void> {
  const name = JSON.stringify([queryKey, pauseMs]);
  const underWay = refreshing.get(name);
  if (underWay) {
    underWay.again = true;
    return;
  }
  const state = { again: true };
  refreshing.set(name, state);
  while (state.again) {
    // A request that started before the event may miss the change: let it finish, then ask again.
    state.again = queryClient.isFetching({ queryKey }) > 0;
    await queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  refreshing.delete(name);
}

function keysChangedBy(event: LiveEvent): QueryKey[] {
  switch (event.kind) {
    case 'sessions':
      return [['sessions'], ['index'], ...(event.refs?.map((ref) => ['session', ref]) ?? [['session']])];
    case 'handoffs':
    case 'review':
      return [['handoffs']];
    case 'terminals':
      return [['terminals']];
    case 'progress':
      return event.progress.stage === 'idle' ? [['index'], ['sessions']] : [];
  }
}

/** Any session may have been forgotten, so nothing that is kept for Back, or in an answer, can be trusted. */
export function dropForgotten(): void {
  for (const area of ['session', 'sessions', 'handoffs']) {
    queryClient.removeQueries({ queryKey: [area], predicate: (query) => query.getObserversCount() === 0 });
  }
  dropForgottenAnswers();
}

export function refreshFor(event: LiveEvent): void {
  if (event.kind === 'sessions' && !event.refs) dropForgotten();
  // A session's screen also shows its subagents and its chain.
  if (event.kind === 'sessions' && event.refs) refresh(['session'], WHILE_WORKING_PAUSE_MS);
  if (event.kind === 'progress') {
    queryClient.setQueryData(indexQuery.queryKey, (status) => status && { ...status, progress: event.progress });
  }
  const isWork = event.kind === 'progress' || (event.kind === 'sessions' && event.refs?.length === 1);
  for (const key of keysChangedBy(event))
    refresh(key, isWork && key[0] !== 'session' ? WHILE_WORKING_PAUSE_MS : undefined);
}
