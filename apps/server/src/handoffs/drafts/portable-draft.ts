import { type PortableBrief, portableBrief } from '@baton/brief';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { sourceKey } from '../../sessions/lineage.ts';
import { sessionSecrets } from '../../sessions/secrets.ts';
import { checkoutState } from '../../system/git-export.ts';
import { isInside } from '../../system/paths.ts';
import { draftOf } from './stored-draft.ts';

/** A handoff's brief for use away from this machine. */
export async function portableOf(baton: Baton, handoff: HandoffRow): Promise<PortableBrief> {
  const { brief, basis } = draftOf(baton, handoff);
  const { cwd } = brief.context.source;
  // What is uncommitted now says nothing about an earlier moment of the session.
  const worked = cwd && handoff.at === null ? [cwd, ...basis.files.filter((file) => !isInside(cwd, file))] : [];
  const checkout = cwd ? await checkoutState({ cwd, env: baton.config.env }, worked) : undefined;
  const sources = [sourceKey(handoff), ...(handoff.otherSources ?? [])];
  const secrets = sources.flatMap((source) => sessionSecrets(baton, source));
  return portableBrief(brief, checkout, secrets);
}
