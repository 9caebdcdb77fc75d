import { setTimeout as sleep } from 'node:timers/promises';
import type { NativeSession } from '@baton/agents';
import { briefTurns } from '@baton/brief';
import { BatonError, messageOf } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, noTranscriptMessage, requireInstall, requireProgram } from '../../machine/agents.ts';
import { addWorktree, uncommittedChanges } from '../../system/git.ts';
import { realPath } from '../../system/paths.ts';
import { briefProblem } from '../drafts/budget.ts';
import { writeBriefFiles } from '../drafts/handoff-files.ts';
import { draftOf, requireUnchanged } from '../drafts/stored-draft.ts';
import { requireFolder } from '../drafts/target.ts';
import { transcriptOf } from '../drafts/transcript.ts';
import { takeReports } from '../reports/deliver-reports.ts';
import { asCaller } from './launch-environment.ts';

const LEFT_BEHIND = 'The new worktree starts from the last commit. Uncommitted changes stay in';

/** Refuses a launch that cannot work, before anything is written. */
export function checkLaunchable(baton: Baton, handoff: HandoffRow): void {
  if (handoff.kind === 'handoff') {
    const problem = briefProblem(draftOf(baton, handoff).brief.text, handoff.budget);
    if (problem) throw new BatonError('over_budget', problem);
  }
  requireProgram(agentNamed(baton, handoff.target.agent), asCaller(baton, handoff).host);
  requireFolder(handoff.target.cwd);
}

/** Fitting a brief or a transcript blocks the thread, so a cancellation is heard only after a pause. */
export async function stopIfCancelled(signal: AbortSignal | undefined): Promise<void> {
  await sleep(1);
  signal?.throwIfAborted();
}

/** From here on the worktree is the target's folder, so a second attempt does not make another. */
async function moveToWorktree(baton: Baton, handoff: HandoffRow): Promise<HandoffRow> {
  const repository = { cwd: handoff.target.cwd, env: baton.config.env };
  const leftBehind = (await uncommittedChanges(repository)) ? [`${LEFT_BEHIND} ${repository.cwd}.`] : [];
  const target = { ...handoff.target, cwd: await addWorktree(repository, handoff.id), worktree: false };
  const change = { target, warnings: [...handoff.warnings, ...leftBehind] };
  baton.store.handoffs.update(handoff.id, change);
  return { ...handoff, ...change };
}

async function writeSession(
  baton: Baton,
  handoff: HandoffRow,
  signal: AbortSignal | undefined,
): Promise<{ session?: NativeSession; warnings: string[] }> {
  const caller = asCaller(baton, handoff);
  const agent = agentNamed(caller, handoff.target.agent);
  const endsWithBrief = handoff.waits || !agent.resumeTakesPrompt;
  // A resume in another agent is the parent's next turn, so what its children have sent goes with it.
  const reports = handoff.waits ? takeReports(baton.store, handoff.sourceId) : undefined;
  try {
    if (!agent.write) throw new Error(noTranscriptMessage(agent));
    const earlier = transcriptOf(baton, handoff).turns;
    if (earlier.length === 0) throw new Error('no message fits beside the brief in this budget');
    const closing = [reports?.text, endsWithBrief ? draftOf(baton, handoff).brief.text : undefined];
    const turns = [...earlier, ...closing.flatMap((text) => (text ? briefTurns(text) : []))];
    const written = {
      title: handoff.title,
      cwd: realPath(handoff.target.cwd),
      model: handoff.target.model || undefined,
      turns,
    };
    const install = await requireInstall(caller, agent);
    await stopIfCancelled(signal);
    const session = await agent.write(written, install);
    const mustType = endsWithBrief && !handoff.waits;
    return {
      session,
      warnings: mustType ? [`${agent.label} opens on the conversation. Type a message there to continue.`] : [],
    };
  } catch (error) {
    reports?.takeBack();
    signal?.throwIfAborted();
    return { warnings: [`The transcript could not be written (${messageOf(error)}), so the brief is sent alone.`] };
  }
}

/** Puts on disk what the agent will need, once for each version of the draft, and marks the handoff as ready. */
export async function stageHandoff(baton: Baton, unstaged: HandoffRow, signal?: AbortSignal): Promise<HandoffRow> {
  checkLaunchable(baton, unstaged);
  const { id, version } = unstaged;
  const markReady = (change: Partial<HandoffRow>): HandoffRow =>
    baton.store.atomically(() => {
      const current = requireUnchanged(baton, id, version);
      return baton.store.handoffs.update(id, { ...change, status: 'ready', error: null }) ?? current;
    });
  if (unstaged.staged?.version === version) return markReady({});

  await stopIfCancelled(signal);
  const handoff = unstaged.target.worktree ? await moveToWorktree(baton, unstaged) : unstaged;
  if (handoff.kind !== 'handoff') return markReady({ staged: { version } });

  writeBriefFiles(baton, id, draftOf(baton, handoff).brief);
  const written = handoff.mode === 'transcript' ? await writeSession(baton, handoff, signal) : { warnings: [] };
  const { session } = written;
  return markReady({
    staged: { version, session },
    childAgent: session ? handoff.target.agent : null,
    childId: session?.id ?? null,
    warnings: [...handoff.warnings.filter((warning) => warning.startsWith(LEFT_BEHIND)), ...written.warnings],
  });
}
