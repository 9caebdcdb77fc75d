/** Repeats some work until the returned function is called. A throw in a bare timer would end the process. */
export function every(ms: number, work: () => unknown, onError: (error: unknown) => void): () => void {
  const timer = setInterval(async () => {
    try {
      await work();
    } catch (error) {
      onError(error);
    }
  }, ms);
  return () => clearInterval(timer);
}

/** Calls back when a value differs from the last look. */
export function onChangeOf(read: () => string | number, changed: () => void): () => void {
  let last = read();
  return () => {
    const now = read();
    if (now !== last) changed();
    last = now;
  };
}

/** One function that stops them all. */
export const stopAll = (stops: (() => void)[]) => (): void => {
  for (const stop of stops) stop();
};

export interface Debouncer {
  /** Does the work once none has come under that key for a while. */
  whenQuiet(key: string, work: () => void): void;
  flush(): void;
}

export function createDebouncer(quietMs: number, onError: (error: unknown) => void): Debouncer {
  const waiting = new Map<string, { timer: NodeJS.Timeout; work: () => void }>();
  function run(key: string): void {
    const { timer, work } = waiting.get(key) ?? {};
    clearTimeout(timer);
    waiting.delete(key);
    try {
      work?.();
    } catch (error) {
      onError(error);
    }
  }
  return {
    whenQuiet(key, work) {
      clearTimeout(waiting.get(key)?.timer);
      waiting.set(key, { timer: setTimeout(run, quietMs, key), work });
    },
    flush: () => [...waiting.keys()].forEach(run),
  };
}
