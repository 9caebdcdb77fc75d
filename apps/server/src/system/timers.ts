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

/** One function that stops them all. */
export const stopAll = (stops: (() => void)[]) => (): void => {
  for (const stop of stops) stop();
};
