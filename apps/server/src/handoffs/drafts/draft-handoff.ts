import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { briefTitle, createDraft, refit } from '@baton/brief';
import type { NewDraft, WantedWriter } from '@baton/contract';
import { BatonError } from '@baton/session';
import { getSession, type HandoffRow, type IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { childOf } from '../../sessions/lineage.ts';
import { noteIfAtLimit } from '../../sessions/successors.ts';
import { writePrivate } from '../../system/files.ts';
import { isFile } from '../../system/paths.ts';
import { handoffFolder, removeHandoffFiles } from '../folders.ts';
import { findHandoff } from '../handoff-status.ts';
import { addHandoff, type LaunchOptions, newHandoffId } from '../new-handoff.ts';
import { briefBudget, completeShape } from './budget.ts';
import { catchUpDraft } from './edit-draft.ts';
import { writeBriefFiles } from './handoff-files.ts';
import { distinctOthers, readSources } from './sources.ts';
import { draftOf, recordDraft, type StoredDraft, sourceOfHandoff } from './stored-draft.ts';
import { checkMode, defaultAgentFor, initialTarget } from './target.ts';
import { requestWriter } from './wanted-writer.ts';

export type DraftRequest = Omit<NewDraft, 'session' | 'others'> &
  LaunchOptions & { waits?: boolean; writer?: WantedWriter; others?: IndexedSession[] };

function openDraft(baton: Baton, session: IndexedSession, at: number | null): HandoffRow | undefined {
  return baton.store.handoffs
    .from(session)
    .find(
      (handoff) =>
        handoff.kind === 'handoff' &&
        handoff.status === 'draft' &&
        handoff.at === at &&
        handoff.otherSources.length === 0 &&
        !handoff.waits &&
        !childOf(baton, handoff),
    );
}

function keep(baton: Baton, draft: StoredDraft, label: string, add: () => HandoffRow): HandoffRow {
  // The archive is there from the start, because a brief can be copied at any moment.
  writeBriefFiles(baton, draft.brief.context.handoffId, draft.brief);
  const handoff = baton.store.atomically(() => {
    const added = add();
    recordDraft(baton, added, { draft, label });
    return added;
  });
  return handoff;
}

export async function draftHandoff(baton: Baton, session: IndexedSession, request: DraftRequest): Promise<HandoffRow> {
  const { agentArgs, origin, review, questions, countdown, waits } = request;
  const at = request.at ?? null;
  const others = distinctOthers(session, request.others ?? [], at);
  const reusable = (): HandoffRow | undefined =>
    request.reuse && others.length === 0 ? openDraft(baton, session, at) : undefined;
  const existing = reusable();
  if (existing) return catchUpDraft(baton, existing, session);

  const { goal, ...shape } = completeShape(baton, request);
  const asked = request.target ?? {};
  const agent = asked.agent ?? defaultAgentFor(baton, session, asked, shape.mode);
  const subject = { id: newHandoffId(), at, target: initialTarget(baton, session, { ...asked, agent }) };
  checkMode(baton, subject.target, shape.mode);
  const { evidence, context, basis } = await readSources(baton, session, others, subject);

  // That can take seconds, in which the session may have been forgotten, or a reloaded page may have asked again.
  const forgotten = [session, ...others].find((each) => !getSession(baton.index, each));
  const madeMeanwhile = reusable();
  if (forgotten || madeMeanwhile) removeHandoffFiles(baton, subject.id);
  if (forgotten) throw new BatonError('session_not_found', `Session ${forgotten.ref} has been forgotten.`);
  if (madeMeanwhile) return madeMeanwhile;

  const brief = createDraft({ evidence, context, goal, budget: briefBudget(shape) });
  const particulars = {
    ...subject,
    ...shape,
    otherSources: others.map(({ agent, id }) => ({ agent, id })),
    agentArgs,
    origin,
    review,
    questions,
    countdown,
    waits,
    title: briefTitle(brief),
    tokens: brief.tokens,
  };
  return keep(baton, { brief, basis }, 'First draft', () => {
    const handoff = addHandoff(baton, session, { ...particulars, kind: 'handoff' });
    noteIfAtLimit(baton, session, handoff);
    // A resume has no review, and must not wait for a model.
    return waits ? handoff : requestWriter(baton, handoff, request.writer);
  });
}

/** A new draft with everything of an earlier handoff, the user's edits included. A handoff starts only once. */
export function copyHandoff(baton: Baton, originalId: string): HandoffRow {
  const original = findHandoff(baton, originalId);
  const { at, mode, budget, maxToolOutput, writer, writerNote, writerFellBack, target, agentArgs, otherSources } =
    original;
  const { brief: originalBrief, basis } = draftOf(baton, original);
  const id = newHandoffId();
  const archiveFolder = handoffFolder(baton, id);
  const images = originalBrief.context.images
    ?.filter(({ path }) => isFile(path))
    .map(({ n, path }) => {
      const copy = join(archiveFolder, basename(path));
      writePrivate(copy, readFileSync(path));
      return { n, path: copy };
    });
  const brief = refit(originalBrief, { context: { handoffId: id, archiveFolder, images } });
  const particulars = {
    id,
    otherSources,
    at,
    mode,
    budget,
    maxToolOutput,
    writer,
    writerNote,
    writerFellBack,
    target,
    agentArgs,
    title: briefTitle(brief),
    tokens: brief.tokens,
  };
  const source = sourceOfHandoff(baton, original);
  return keep(baton, { brief, basis }, `Copied from ${originalId}`, () =>
    addHandoff(baton, source, { ...particulars, kind: 'handoff' }),
  );
}
