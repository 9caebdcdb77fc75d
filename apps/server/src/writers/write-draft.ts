import { mergeWritten } from '@baton/brief';
import type { WantedWriter, Writer } from '@baton/contract';
import { codeOf, messageOf, type WrittenItem } from '@baton/session';
import type { HandoffChange, HandoffRow } from '@baton/store';
import type { Baton } from '../baton.ts';
import { writeBriefFiles } from '../handoffs/drafts/handoff-files.ts';
import { draftOf, requireUnchanged, saveRevision, sourceOfHandoff } from '../handoffs/drafts/stored-draft.ts';
import { requestWriter, type WriteDetail } from '../handoffs/drafts/wanted-writer.ts';
import { NOT_LAUNCHED } from '../handoffs/handoff-status.ts';
import type { JobWork } from '../handoffs/jobs.ts';
import { asCaller } from '../handoffs/launch/launch-environment.ts';
import { every } from '../system/timers.ts';
import { noteOn } from './fallback.ts';
import { type Outcome, runWriters } from './writers.ts';

const LABELS: Record<Writer, string> = {
  rules: 'Back to the offline draft',
  model: 'Written by a model',
  self: 'Written by the source agent',
};

type Authorship = HandoffChange & { writer: Writer };

/** How often a runner looks whether its draft has been launched or discarded. */
const WATCH_MS = 500;

function openDraft({ store }: Baton, id: string): HandoffRow | undefined {
  const handoff = store.handoffs.get(id);
  return handoff && NOT_LAUNCHED.includes(handoff.status) ? handoff : undefined;
}

/** Merges into the draft as it is now, with whatever the user did to it while the writer worked. */
function saveWritten(baton: Baton, handoff: HandoffRow, items: WrittenItem[], change: Authorship): HandoffRow {
  const draft = draftOf(baton, handoff);
  const brief = mergeWritten(draft.brief, items);
  writeBriefFiles(baton, handoff.id, brief);
  const label = LABELS[change.writer];
  return saveRevision(baton, handoff, { draft: { ...draft, brief }, change, label, event: 'rewrite' });
}

/** The text stays as it is, even if an earlier writer made it. */
function saveFailure({ store }: Baton, { id, writer }: HandoffRow, failures: string[]): void {
  store.handoffs.update(id, noteOn(writer === 'rules' ? 'the offline draft' : 'the earlier draft', failures));
}

function save(baton: Baton, id: string, { written, failures }: Outcome): void {
  const handoff = openDraft(baton, id);
  if (!handoff) return;
  try {
    if (!written) saveFailure(baton, handoff, failures);
    else saveWritten(baton, handoff, written.items, { writer: written.writer, ...noteOn(written.author, failures) });
  } catch (error) {
    // The user may meanwhile have deleted every point that the writer made.
    if (codeOf(error) !== 'empty_reply') throw error;
    saveFailure(baton, handoff, [messageOf(error)]);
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
      hasOthers: handoff.otherSources.length > 0,
      brief,
    };
    const outcome = await runWriters(asCaller(baton, handoff), task, { ...context, signal });
    return () => save(baton, id, outcome);
  } catch (error) {
    return () => save(baton, id, { failures: [messageOf(error)] });
  } finally {
    stopWatching();
  }
};

/** The rules answer at once. Any other writer is left to a job. */
export function changeWriter(baton: Baton, id: string, writer: WantedWriter): HandoffRow {
  const handoff = requireUnchanged(baton, id, undefined);
  // A resume has no brief to rewrite.
  draftOf(baton, handoff);
  const asked = requestWriter(baton, handoff, writer);
  return writer === 'rules' ? saveWritten(baton, asked, [], { writer }) : asked;
}
