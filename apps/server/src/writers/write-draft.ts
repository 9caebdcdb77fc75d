import { mergeWritten } from '@baton/brief';
import type { Writer } from '@baton/contract';
import { codeOf, messageOf } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { writeBriefFiles } from '../handoffs/drafts/handoff-files.ts';
import { draftOf, requireUnchanged, saveRevision, sourceOfHandoff } from '../handoffs/drafts/stored-draft.ts';
import { requestWriter, type WriteDetail } from '../handoffs/drafts/wanted-writer.ts';
import { NOT_LAUNCHED } from '../handoffs/handoff-status.ts';
import type { JobWork } from '../handoffs/jobs.ts';
import { asCaller } from '../handoffs/launch/launch-environment.ts';
import { every } from '../system/timers.ts';
import { FALLBACK } from './fallback.ts';
import { byRules, type Outcome, runWriters } from './writers.ts';

const LABELS: Record<Writer, string> = {
  rules: "Back to the rules' draft",
  model: 'Written by a model',
  self: 'Written by the source agent',
};

/** How often a runner looks whether its draft has been launched or discarded. */
const WATCH_MS = 500;

function openDraft({ store }: Baton, id: string): HandoffRow | undefined {
  const handoff = store.handoffs.get(id);
  return handoff && NOT_LAUNCHED.includes(handoff.status) ? handoff : undefined;
}

/** Merges into the draft as it is now, with whatever the user did to it while the writer worked. */
function saveWritten(baton: Baton, handoff: HandoffRow, { items, writer, note }: Outcome): HandoffRow {
  const draft = draftOf(baton, handoff);
  const brief = mergeWritten(draft.brief, items);
  writeBriefFiles(baton, handoff.id, brief);
  const change = { writer, writerNote: note };
  return saveRevision(baton, handoff, { draft: { ...draft, brief }, change, label: LABELS[writer], event: 'rewrite' });
}

/** The text stays as it is, even if an earlier writer made it. */
function saveFailure(baton: Baton, handoff: HandoffRow, note: string | null): void {
  const writerNote = handoff.writer === 'rules' ? note : note?.replace(/^.*?\./, `${FALLBACK} the earlier draft.`);
  baton.store.handoffs.update(handoff.id, { writerNote });
}

function save(baton: Baton, id: string, outcome: Outcome): void {
  const handoff = openDraft(baton, id);
  if (!handoff) return;
  try {
    if (outcome.writer === 'rules') saveFailure(baton, handoff, outcome.note);
    else saveWritten(baton, handoff, outcome);
  } catch (error) {
    // The user may meanwhile have deleted every point that the writer made.
    if (codeOf(error) !== 'empty_reply') throw error;
    saveFailure(baton, handoff, byRules([messageOf(error)]).note);
  }
}

export const writeDraftJob: JobWork = async (baton, { subject: id, detail }, context) => {
  const handoff = openDraft(baton, id);
  if (!handoff) return () => {};
  const closed = new AbortController();
  const signal = AbortSignal.any([context.signal, closed.signal]);
  const stopWatching = every(
    WATCH_MS,
    () => signal.aborted || openDraft(baton, id) || closed.abort(),
    (error) => closed.abort(error),
  );
  try {
    const { brief } = draftOf(baton, handoff);
    const task = {
      ...(detail as WriteDetail),
      session: sourceOfHandoff(baton, handoff),
      at: handoff.at ?? undefined,
      brief,
    };
    const outcome = await runWriters(asCaller(baton, handoff), task, { ...context, signal });
    return () => save(baton, id, outcome);
  } catch (error) {
    return () => save(baton, id, byRules([messageOf(error)]));
  } finally {
    stopWatching();
  }
};

/** The rules answer at once. Any other writer is left to a job. */
export function changeWriter(baton: Baton, id: string, writer: Writer): HandoffRow {
  const handoff = requireUnchanged(baton, id, undefined);
  // A resume has no brief to rewrite.
  draftOf(baton, handoff);
  requestWriter(baton, id, writer);
  return writer === 'rules' ? saveWritten(baton, handoff, byRules([])) : handoff;
}
