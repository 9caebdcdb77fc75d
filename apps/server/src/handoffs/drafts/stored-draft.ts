import { type BriefDraft, briefTitle, openDraft, type StoredBrief } from '@baton/brief';
import type { Mode } from '@baton/contract';
import { BatonError } from '@baton/session';
import { getSession, type HandoffChange, type HandoffRow, type IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { childOf, sourceKey } from '../../sessions/lineage.ts';
import { findHandoff, NOT_LAUNCHED } from '../handoff-status.ts';
import { transition } from '../lifecycle/transition.ts';
import { keepsAdditions } from './merge-versions.ts';

/** The state of the source that a draft was made from. */
export interface Basis {
  lastMessage: number;
  /** The last message of each other source, by its ref. */
  others?: Record<string, number>;
  endedAt: number;
  /** The files that it last worked with, by absolute path. */
  files: string[];
}

/** What `handoffs.db` keeps of a draft. */
export interface StoredDraft {
  brief: BriefDraft;
  basis: Basis;
  /** The budget that each mode had when the user left it. */
  budgets?: Partial<Record<Mode, number>>;
}

/** An entry in a draft's history. It leaves out the facts, which are large and do not change with an edit. */
export interface StoredVersion extends Pick<HandoffRow, 'mode' | 'budget' | 'writer' | 'writerNote'> {
  writerFellBack?: boolean;
  brief: StoredBrief;
  /** How far the source had come. */
  lastMessage?: number;
}

export interface Revision {
  draft: StoredDraft;
  change?: HandoffChange;
  /** What to call it in the history. Without a label it is not listed there. */
  label?: string;
  /** It is one of a burst, such as typing. */
  mergeable?: boolean;
  /** By default the user made it. */
  event?: 'edit' | 'rewrite';
}

export function draftOf({ store }: Baton, handoff: HandoffRow): StoredDraft {
  const draft = store.drafts.get(handoff.id) as StoredDraft | undefined;
  if (draft) return { ...draft, brief: openDraft(draft.brief) };
  throw new BatonError('no_brief', `${handoff.id} reopens a session as it is, so it has no brief.`);
}

export function sourceOfHandoff({ index }: Baton, handoff: HandoffRow): IndexedSession {
  const source = getSession(index, sourceKey(handoff));
  if (source) return source;
  throw new BatonError(
    'session_not_found',
    `The session that ${handoff.id} came from is no longer in Baton.`,
    'Its brief can still be copied or launched alone.',
  );
}

function alreadyLaunched(baton: Baton, handoff: HandoffRow): BatonError {
  const child = childOf(baton, handoff)?.ref ?? handoff.childId;
  const pointer = child
    ? `Continue its session with \`baton resume ${child}\`.`
    : `See \`baton handoffs ${handoff.id}\`.`;
  return new BatonError('already_launched', `${handoff.id} was already launched (${handoff.status}).`, pointer);
}

/** Refuses to go on unless the handoff has not been launched and is still at the version that the caller saw. */
export function requireUnchanged(baton: Baton, id: string, version: number | undefined): HandoffRow {
  const handoff = findHandoff(baton, id);
  if (!NOT_LAUNCHED.includes(handoff.status)) throw alreadyLaunched(baton, handoff);
  if (version === undefined || version === handoff.version) return handoff;
  throw new BatonError(
    'stale_version',
    'This draft was changed elsewhere, such as in another tab.',
    'Load the newer version before you go on.',
  );
}

export function recordDraft(
  { store }: Baton,
  handoff: HandoffRow,
  { draft, label, mergeable = false }: Revision,
): void {
  store.drafts.put(handoff.id, draft);
  if (!label) return;
  const { mode, budget, writer, writerNote, writerFellBack, version } = handoff;
  const {
    brief,
    basis: { lastMessage },
  } = draft;
  const content: StoredVersion = {
    mode,
    budget,
    writer,
    writerNote,
    writerFellBack,
    lastMessage,
    brief: { ...brief, facts: [] },
  };
  const [last, before] = store.drafts.versions(handoff.id, 2).map((row) => (row.content as StoredVersion).brief);
  const losesNothing = last !== undefined && before !== undefined && keepsAdditions(before, last, brief);
  store.drafts.addVersion(handoff.id, { version, label, content, mergeable: mergeable && losesNothing });
}

/** Saves the next version of a draft, unless someone else has saved or launched it since `handoff` was read. */
export function saveRevision(baton: Baton, handoff: HandoffRow, revision: Revision): HandoffRow {
  const saved = baton.store.atomically(() => {
    const current = requireUnchanged(baton, handoff.id, handoff.version);
    const change = {
      ...revision.change,
      version: current.version + 1,
      tokens: revision.draft.brief.tokens,
      title: briefTitle(revision.draft.brief),
    };
    const next = transition(baton, handoff.id, revision.event ?? 'edit', change) ?? current;
    recordDraft(baton, next, revision);
    return next;
  });
  return saved;
}
