import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { BatonError, messageOf } from '@baton/session';
import type { HandoffChange, HandoffRow, Taken, Warning } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, requireProgram } from '../../machine/agents.ts';
import { safeText } from '../../sessions/safe-text.ts';
import { addWorktree, planWorktree } from '../../system/worktrees.ts';
import { briefProblem } from '../drafts/budget.ts';
import { writeBriefFiles } from '../drafts/handoff-files.ts';
import { draftOf, requireUnchanged } from '../drafts/stored-draft.ts';
import { requireFolder } from '../drafts/target.ts';
import { settleLaunches } from '../lifecycle/settle.ts';
import { giveBack, transition } from '../lifecycle/transition.ts';
import { stopIfCancelled } from './cancelling.ts';
import { asCaller } from './launch-environment.ts';
import { type Written, writeSession } from './write-session.ts';

const WAIT_MS = 100;

/** Refuses a launch that cannot work, before anything is written. */
export function checkLaunchable(baton: Baton, handoff: HandoffRow): void {
  if (handoff.kind === 'handoff') {
    const problem = briefProblem(draftOf(baton, handoff).brief.text, handoff.budget);
    if (problem) throw new BatonError('over_budget', problem);
  }
  requireProgram(agentNamed(baton, handoff.target.agent), asCaller(baton, handoff).host);
  requireFolder(handoff.target.cwd);
}

/** Takes the right to make things for a handoff. Whoever comes second waits, and finds them made. */
async function begin(baton: Baton, { id, version }: HandoffRow, signal?: AbortSignal): Promise<HandoffRow> {
  for (;;) {
    const begun = baton.store.atomically(() => {
      const current = requireUnchanged(baton, id, version);
      if (current.taken) return current.taken.maker ? undefined : current;
      const taken = { id: randomUUID(), maker: { pid: process.pid, since: Date.now() } };
      return baton.store.handoffs.update(id, { taken });
    });
    if (begun) return begun;
    await sleep(WAIT_MS);
    signal?.throwIfAborted();
  }
}

/** Notes a thing on the handoff, and returns the handoff with it. */
type Note = (thing: Partial<Taken>) => HandoffRow;

async function makeWorktree(baton: Baton, handoff: HandoffRow, note: Note): Promise<HandoffRow> {
  const { id, title, target, waits } = handoff;
  const repository = { cwd: target.cwd, env: baton.config.env };
  const { goal } = draftOf(baton, handoff).brief;
  const plan = await planWorktree(repository, safeText((!waits && goal) || title), id);
  note({ worktree: plan });
  // A rule that was saved to one of them has left the brief.
  const { instructionFiles } = agentNamed(baton, target.agent);
  return note({ worktree: await addWorktree(repository, plan, instructionFiles) });
}

async function make(baton: Baton, begun: HandoffRow, note: Note, signal?: AbortSignal): Promise<Warning[]> {
  if (begun.kind !== 'handoff') return [];
  await stopIfCancelled(signal);
  const handoff = begun.target.worktree ? await makeWorktree(baton, begun, note) : begun;
  writeBriefFiles(baton, handoff.id, draftOf(baton, handoff).brief);
  if (handoff.mode === 'brief' && !agentNamed(baton, handoff.target.agent).takesBriefAsSession) return [];
  const { warnings, ...written } = await writeSession(baton, handoff, note, signal).catch((error: unknown): Written => {
    signal?.throwIfAborted();
    // Without a session, the agent is pointed to the brief's file.
    const warnings: Warning[] = handoff.mode === 'brief' ? [] : [{ kind: 'brief-alone', reason: messageOf(error) }];
    return { session: undefined, reportIds: undefined, warnings };
  });
  note(written);
  return warnings;
}

/** Puts on disk what the agent will need, unless that is there, and marks the handoff as ready. */
export async function stageHandoff(baton: Baton, unstaged: HandoffRow, signal?: AbortSignal): Promise<HandoffRow> {
  const { id, version } = unstaged;
  const { handoffs } = baton.store;
  checkLaunchable(baton, unstaged);
  await settleLaunches(baton);
  let handoff = await begin(baton, unstaged, signal);
  const isCurrent = (): boolean => handoffs.get(id)?.taken?.id === handoff.taken?.id;

  const note: Note = (thing) => {
    handoff = { ...handoff, taken: handoff.taken && { ...handoff.taken, ...thing } };
    baton.store.atomically(() => isCurrent() && handoffs.update(id, { taken: handoff.taken }));
    return handoff;
  };
  const markReady = (change: HandoffChange): HandoffRow =>
    baton.store.atomically(() => {
      const current = requireUnchanged(baton, id, version);
      if (!isCurrent()) throw new BatonError('cancelled', `The launch of ${id} was cancelled elsewhere.`);
      note({ maker: undefined });
      return transition(baton, id, 'prepare', { ...change, error: null }) ?? current;
    });
  if (!handoff.taken?.maker) return markReady({});

  try {
    const warnings = [...handoff.warnings, ...(await make(baton, handoff, note, signal))];
    const childId = handoff.taken?.session?.id ?? null;
    return markReady({ warnings, childId, childAgent: childId && handoff.target.agent });
  } catch (error) {
    // An edit or a discard that came meanwhile left these things to their maker.
    if (isCurrent()) note({ maker: undefined });
    else giveBack(baton, handoff);
    throw error;
  }
}

/** Records that a launch came to nothing, unless another has taken over, and gives back what it took. */
export async function abandonLaunch(baton: Baton, { id, version }: HandoffRow, error: string | null): Promise<void> {
  baton.store.atomically(() => {
    const current = baton.store.handoffs.get(id);
    if (current?.version === version && !current.taken?.maker) transition(baton, id, 'abandon', { error });
  });
  await settleLaunches(baton);
}
