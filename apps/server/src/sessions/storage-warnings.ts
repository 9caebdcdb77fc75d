import type { Baton } from '../baton.ts';

/** What the user should know about the state of the data folder. */
export function storageWarnings({ config, index, store }: Baton): string[] {
  const stale = index.readOnly ? [`${config.dataFolder} is read-only, so results may be out of date.`] : [];
  return [...index.warnings, ...(store.warning ? [store.warning] : []), ...stale];
}
