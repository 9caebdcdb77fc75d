import { describeDraft, leftOut } from '@baton/brief';
import type { Draft, DraftVersions, LeftOut, Page } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { isoTime } from '../../sessions/present-session.ts';
import { NOT_LAUNCHED } from '../handoff-status.ts';
import { handoffPresenter } from '../present-handoff.ts';
import { checkDraft } from './draft-checks.ts';
import { draftOf, type StoredVersion } from './stored-draft.ts';
import { writerOffer, writingOf } from './wanted-writer.ts';

export async function presentDraft(baton: Baton, handoff: HandoffRow): Promise<Draft> {
  const { version, at, budget, maxToolOutput, writer, writerNote } = handoff;
  const draft = draftOf(baton, handoff);
  const described = describeDraft(draft.brief);
  const isOpen = NOT_LAUNCHED.includes(handoff.status);
  return {
    ...handoffPresenter(baton)(handoff),
    ...described,
    brief: draft.brief.text,
    goal: draft.brief.goal,
    version,
    at,
    budget,
    maxToolOutput,
    checks: isOpen ? await checkDraft(baton, handoff, draft, described.secrets) : [],
    writer,
    writerNote,
    writing: writingOf(baton, handoff),
    writerOffer: isOpen ? writerOffer(baton, handoff) : null,
    countdown: isOpen && handoff.countdown,
  };
}

export const leftOutOf = (baton: Baton, handoff: HandoffRow, page: Page): LeftOut =>
  leftOut(draftOf(baton, handoff).brief, page);

export function versionsOf({ store }: Baton, handoff: HandoffRow): DraftVersions {
  const versions = store.drafts.versions(handoff.id).map(({ version, label, savedAt, content }) => {
    const { brief } = content as StoredVersion;
    return { version, label, savedAt: isoTime(savedAt), tokens: brief.tokens, brief: brief.text };
  });
  return { versions };
}
