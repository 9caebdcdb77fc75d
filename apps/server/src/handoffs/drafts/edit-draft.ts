import { isDeepStrictEqual } from 'node:util';
import {
  addItem,
  addMessage,
  addNote,
  type BriefDraft,
  editText,
  openDraft,
  refit,
  restoreDraft,
  setMasked,
} from '@baton/brief';
import type { DraftEdit, DraftSave, Shape, Target } from '@baton/contract';
import { BatonError, codeOf } from '@baton/session';
import { getSession, type HandoffRow, type IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed } from '../../machine/agents.ts';
import { sourceKey } from '../../sessions/lineage.ts';
import { requireMessage } from '../../sessions/read-session.ts';
import { findHandoff } from '../handoff-status.ts';
import { instructionsFor } from './brief-context.ts';
import { briefBudget, completeShape } from './budget.ts';
import { refreshBriefFiles } from './handoff-files.ts';
import { isBehind, othersOf, readSources } from './sources.ts';
import {
  draftOf,
  type Revision,
  requireUnchanged,
  type StoredDraft,
  type StoredVersion,
  saveRevision,
  sourceOfHandoff,
} from './stored-draft.ts';
import { changeTarget, checkMode } from './target.ts';

interface Editing {
  baton: Baton;
  handoff: HandoffRow;
  draft: StoredDraft;
}

function reshape({ baton, handoff, draft }: Editing, asked: Partial<Shape>): Revision {
  const { mode = handoff.mode, maxToolOutput = handoff.maxToolOutput } = asked;
  // The two modes' budgets differ tenfold, so each has its own.
  const budgets = { ...draft.budgets, [handoff.mode]: handoff.budget };
  const budget = asked.budget ?? budgets[mode];
  const { goal, ...change } = completeShape(baton, {
    goal: asked.goal ?? draft.brief.goal,
    mode,
    budget,
    maxToolOutput,
  });
  const brief = refit(draft.brief, { goal, budget: briefBudget(change) });
  const label =
    goal === draft.brief.goal ? `Refitted to ${change.budget.toLocaleString('en-US')} tokens` : 'Changed the goal';
  return { draft: { ...draft, brief, budgets }, change, label, mergeable: true };
}

function retarget({ baton, handoff, draft }: Editing, asked: Partial<Target>): Revision {
  const source = getSession(baton.index, sourceKey(handoff)) ?? {
    agent: handoff.sourceAgent,
    model: null,
    effort: null,
    cwd: null,
  };
  const target = changeTarget(baton, source, handoff.target, asked);
  const context = { ...instructionsFor(baton, handoff.sourceAgent, target), inWorktree: target.worktree };
  const { instructions, ruleFile, attachesPaths, inWorktree = false } = draft.brief.context;
  const brief = isDeepStrictEqual(context, { instructions, ruleFile, attachesPaths, inWorktree })
    ? draft.brief
    : refit(draft.brief, { context });
  // Arguments that were typed for one agent mean nothing to another.
  const agentArgs = target.agent === handoff.target.agent ? handoff.agentArgs : [];
  const retargeted = { draft: { ...draft, brief }, change: { target, agentArgs } };
  if (handoff.mode === 'brief' || agentNamed(baton, target.agent).write) return retargeted;
  const reshaped = reshape({ baton, handoff, draft: retargeted.draft }, { mode: 'brief' });
  return { ...reshaped, change: { ...reshaped.change, ...retargeted.change } };
}

async function refresh({ baton, handoff, draft }: Editing): Promise<Revision> {
  const known = getSession(baton.index, sourceKey(handoff));
  if (!known) return { draft: { ...draft, brief: refit(draft.brief) }, label: 'Refitted' };
  const source = await baton.indexer.catchUpSession(known);
  const others = [];
  for (const other of othersOf(baton, handoff)) others.push(await baton.indexer.catchUpSession(other));
  const { evidence, context, basis } = await readSources(baton, source, others, handoff);
  return {
    draft: { ...draft, brief: refit(draft.brief, { evidence, context }), basis },
    label: 'Refitted',
  };
}

function restore({ baton, handoff, draft }: Editing, version: number): Revision {
  const saved = baton.store.drafts.versions(handoff.id).find((candidate) => candidate.version === version);
  if (!saved) throw new BatonError('version_not_found', `This draft has no version ${version}.`);
  const { brief, lastMessage = draft.basis.lastMessage, ...change } = saved.content as StoredVersion;
  const opened = openDraft(brief);
  const old = restoreDraft(draft.brief, opened);
  // The target is not restored, so the text must not send the agent to another place.
  const isElsewhere = Boolean(opened.context.inWorktree) !== handoff.target.worktree;
  const restored = {
    brief: isElsewhere ? refit(old) : old,
    basis: { ...draft.basis, lastMessage },
    budgets: { ...draft.budgets, [handoff.mode]: handoff.budget },
  };
  return { draft: restored, change: { writerFellBack: false, ...change }, label: `Restored version ${version}` };
}

function revise(editing: Editing, edit: DraftEdit): Revision | Promise<Revision> {
  const { baton, handoff, draft } = editing;
  const labelled = (label: string, brief: BriefDraft): Revision => ({ draft: { ...draft, brief }, label });
  switch (edit.kind) {
    case 'text':
      return { ...labelled('Edited', editText(draft.brief, edit.text)), mergeable: true };
    case 'shape':
      checkMode(baton, handoff.target, edit.mode);
      return reshape(editing, edit);
    case 'target': {
      const { kind: _, ...target } = edit;
      return retarget(editing, target);
    }
    case 'refit':
      return refresh(editing);
    case 'add-item':
      return labelled('Added what was left out', addItem(draft.brief, edit.itemId));
    case 'add-message': {
      const message = requireMessage(baton, sourceOfHandoff(baton, handoff), edit.n);
      return labelled(`Added message ${edit.n}`, addMessage(draft.brief, message));
    }
    case 'add-note':
      return labelled('Added a note', addNote(draft.brief, edit.text));
    case 'secret':
      return labelled(
        edit.masked ? 'Masked a secret' : 'Restored a secret',
        setMasked(draft.brief, edit.secretId, edit.masked),
      );
    case 'restore':
      return restore(editing, edit.version);
    case 'stop-countdown':
      return { draft };
    case 'drop-arguments':
      return { draft, change: { agentArgs: [] } };
  }
}

export async function editDraft(baton: Baton, id: string, { version, edit }: DraftSave): Promise<HandoffRow> {
  const handoff = requireUnchanged(baton, id, version);
  const draft = draftOf(baton, handoff);
  const revision = await revise({ baton, handoff, draft }, edit);
  // Whoever edits is reviewing, so the clock stops, and why the last launch failed may no longer hold.
  const saved = saveRevision(baton, handoff, {
    ...revision,
    change: { ...revision.change, countdown: false, error: null },
  });
  if (revision.draft.brief !== draft.brief) refreshBriefFiles(baton, id);
  return saved;
}

/** Takes in what the source has said since the draft was made, and keeps the user's edits. */
export async function catchUpDraft(baton: Baton, handoff: HandoffRow, source: IndexedSession): Promise<HandoffRow> {
  if (!isBehind(baton, handoff, source, draftOf(baton, handoff).basis)) return handoff;
  try {
    return await editDraft(baton, handoff.id, { version: handoff.version, edit: { kind: 'refit' } });
  } catch (error) {
    if (codeOf(error) !== 'stale_version') throw error;
    return catchUpDraft(baton, findHandoff(baton, handoff.id), source);
  }
}
