import type { LiveEvent } from '@baton/contract';
import type { Api } from './api.ts';

export interface EventHub {
  notify(event: LiveEvent): void;
  /** Returns the function that stops listening. */
  listen(listener: (event: LiveEvent) => void): () => void;
  listeners(): number;
}

export function createEventHub(): EventHub {
  const listeners = new Set<(event: LiveEvent) => void>();
  return {
    notify(event) {
      for (const listener of listeners) listener(event);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    listeners: () => listeners.size,
  };
}

export function eventRoutes(api: Api, events: EventHub): void {
  api.get('/events', { websocket: true, schema: { summary: 'WebSocket: what has changed' } }, (socket) => {
    socket.on(
      'close',
      events.listen((event) => socket.send(JSON.stringify(event))),
    );
  });
}
