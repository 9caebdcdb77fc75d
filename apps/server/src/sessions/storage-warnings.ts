import { basename } from 'node:path';
import { damagesIn } from '@baton/store/damage';
import type { Baton } from '../baton.ts';

const OUTCOMES: Record<string, string> = {
  'search.db': 'Nothing was lost, since it is rebuilt.',
  'handoffs.db': 'The drafts, handoffs, reports and settings in it are lost.',
};

/** What damage to a database has cost. It is said until the user dismisses it. */
export const damageNotices = ({ config }: Baton): string[] =>
  damagesIn(config.dataFolder).map(
    ({ file, aside, outcome }) =>
      `${file} was damaged, so Baton started a new one. ${outcome || (OUTCOMES[basename(file)] ?? '')} The old one is kept as ${aside}.`,
  );

/** What the user should know about the state of the data folder. */
export function storageWarnings(baton: Baton): string[] {
  const stale = baton.index.readOnly ? [`${baton.config.dataFolder} is read-only, so results may be out of date.`] : [];
  return [...damageNotices(baton).map((notice) => `${notice} \`baton doctor --dismiss\` hides this.`), ...stale];
}
