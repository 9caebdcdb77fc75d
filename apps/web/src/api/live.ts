import type { LiveEvent } from '@baton/contract';
import { useEffect, useEffectEvent } from 'react';
import { createStore } from '../ui/store.ts';
import { openSocket } from './client.ts';
import { queryClient } from './query-client.ts';
import { dropForgotten, refreshFor } from './refresh.ts';

const RECONNECT_MS = 1000;

const eventListeners = new Set<(event: LiveEvent) => void>();
const online = createStore(true);

export const useOnline = online.use;
export const untilOnline = (): Promise<void> => online.until(Boolean);

/** Keeps the page current through the events socket, for as long as it takes the server to come back. */
export function followServer(): () => void {
  let socket: WebSocket;
  let retry: number | undefined;

  function connect(): void {
    socket = openSocket('/events');
    socket.onopen = () => {
      // Whatever changed while no socket was open went unannounced.
      dropForgotten();
      queryClient.invalidateQueries(undefined, { cancelRefetch: false });
      online.update(() => true);
    };
    socket.onmessage = ({ data }) => {
      const event: LiveEvent = JSON.parse(data);
      refreshFor(event);
      for (const listener of eventListeners) listener(event);
    };
    socket.onclose = () => {
      online.update(() => false);
      // A socket does not say why it was refused. A request tells a lost server from a token that has changed.
      queryClient.invalidateQueries({ queryKey: ['machine'] });
      retry = window.setTimeout(connect, RECONNECT_MS);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = null;
    socket.close();
  };
}

export function useLiveEvent(handler: (event: LiveEvent) => void): void {
  const onEvent = useEffectEvent(handler);
  useEffect(() => {
    const listener = (event: LiveEvent): void => onEvent(event);
    eventListeners.add(listener);
    return () => void eventListeners.delete(listener);
  }, []);
}
