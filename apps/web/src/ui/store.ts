import { useSyncExternalStore } from 'react';

export interface Store<T> {
  get: () => T;
  use: () => T;
  /** Resolves once the value passes the test, which may be at once. */
  until: (test: (value: T) => boolean) => Promise<void>;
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
    get: () => value,
    use: function useStore() {
      return useSyncExternalStore(subscribe, () => value);
    },
    async until(test) {
      while (!test(value)) {
        await new Promise<void>((resolve) => {
          const unsubscribe = subscribe(() => resolve(unsubscribe()));
        });
      }
    },
    update(change) {
      value = change(value);
      for (const listener of listeners) listener();
    },
  };
}
