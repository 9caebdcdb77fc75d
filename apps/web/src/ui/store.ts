import { useSyncExternalStore } from 'react';

export interface Store<T> {
  use: () => T;
  update: (change: (value: T) => T) => void;
}

/** State that outlives the components that show it. */
export function createStore<T>(initial: T): Store<T> {
  const listeners = new Set<() => void>();
  let value = initial;
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    use: function useStore() {
      return useSyncExternalStore(subscribe, () => value);
    },
    update(change) {
      value = change(value);
      for (const listener of listeners) listener();
    },
  };
}
