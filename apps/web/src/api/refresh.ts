import type { LiveEvent } from '@baton/contract';
import type { QueryKey } from '@tanstack/react-query';
import { dropForgottenAnswers } from '../ask/threads.ts';
import { indexQuery, machineQuery, modelQuery, settingsQuery } from './queries.ts';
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

/** Any session may have been forgotten, so nothing that is kept for Back, or in an answer, can be trusted. */
export function dropForgotten(): void {
  for (const area of ['session', 'sessions', 'handoffs']) {
    queryClient.removeQueries({ queryKey: [area], predicate: (query) => query.getObserversCount() === 0 });
  }
  dropForgottenAnswers();
}

function refreshLists(pauseMs: number): void {
  refresh(['sessions'], pauseMs);
  refresh(['index'], pauseMs);
}

function refreshSessions(refs: string[] | undefined): void {
  if (!refs) dropForgotten();
  refreshLists(refs?.length === 1 ? WHILE_WORKING_PAUSE_MS : REFRESH_PAUSE_MS);
  // A session's screen also shows its subagents and its chain, so the others follow at the slower pace.
  refresh(['session'], refs ? WHILE_WORKING_PAUSE_MS : REFRESH_PAUSE_MS);
  for (const ref of refs ?? []) refresh(['session', ref]);
}

export function refreshFor(event: LiveEvent): void {
  switch (event.kind) {
    case 'sessions':
      refreshSessions(event.refs);
      break;
    case 'handoffs':
    case 'review':
      refresh(['handoffs']);
      break;
    case 'terminals':
      refresh(['terminals']);
      break;
    case 'settings':
      for (const { queryKey } of [settingsQuery, modelQuery, machineQuery]) refresh(queryKey);
      break;
    case 'progress':
      queryClient.setQueryData(indexQuery.queryKey, (status) => status && { ...status, progress: event.progress });
      if (event.progress.stage === 'idle') refreshLists(WHILE_WORKING_PAUSE_MS);
  }
}
