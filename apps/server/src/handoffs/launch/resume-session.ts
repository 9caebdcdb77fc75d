import { WORDING } from '@baton/brief';
import type { Launched, ResumeRequest, Target } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { HandoffRow, IndexedSession, Warning } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, requireProgram } from '../../machine/agents.ts';
import { childOf } from '../../sessions/lineage.ts';
import { isRunning } from '../../sessions/running-sessions.ts';
import { isInside, realPath } from '../../system/paths.ts';
import { draftHandoff } from '../drafts/draft-handoff.ts';
import { initialTarget, requireFolder } from '../drafts/target.ts';
import { noConversation } from '../facts/evidence.ts';
import { transition } from '../lifecycle/transition.ts';
import { addHandoff, type LaunchOptions, newHandoffId } from '../new-handoff.ts';
import { removeHandoff } from '../remove-handoff.ts';
import { describeWarning } from '../warnings.ts';
import { launchHandoff } from './launch-handoff.ts';

export interface Resumption extends Omit<ResumeRequest, 'again'>, Pick<LaunchOptions, 'agentArgs' | 'origin'> {
  again?: boolean | 'with-warning';
  model?: string;
  effort?: string;
  background?: boolean;
  worktree?: boolean;
  budget?: number;
  maxToolOutput?: number;
}

function targetFor(baton: Baton, session: IndexedSession, request: Resumption): Target {
  const { to: agent, model, effort, cwd, worktree, terminal, placement, background } = request;
  return initialTarget(baton, session, { agent, model, effort, cwd, worktree, terminal, placement, background });
}

/** An agent reopens only a main session that is in its own store, and only in the folder that it started in. */
function canReopen(baton: Baton, session: IndexedSession, target: Target): boolean {
  const ownFolders = agentNamed(baton, session.agent).reader.roots([]);
  const isStored =
    !session.gone && !baton.config.demo && ownFolders.some((root) => isInside(realPath(root), realPath(session.file)));
  const staysPut = !target.worktree && realPath(target.cwd) === realPath(session.cwd ?? target.cwd);
  return target.agent === session.agent && session.parentKind !== 'subagent' && isStored && staysPut;
}

/** The session that an earlier resume started in the same agent and folder, and that has the work done since. */
function earlierResume(
  baton: Baton,
  session: IndexedSession,
  { agent, cwd, worktree }: Target,
): IndexedSession | undefined {
  return baton.store.handoffs
    .from(session)
    .filter(
      ({ waits, startedAt, target }) => waits && startedAt && !worktree && target.agent === agent && target.cwd === cwd,
    )
    .map((handoff) => childOf(baton, handoff))
    .find((child) => child !== undefined);
}

/** A resume that did not start is replaced by the next try, so that they do not pile up. */
function dropFailedTries(baton: Baton, session: IndexedSession): void {
  for (const { id, kind, waits, status, error } of baton.store.handoffs.from(session)) {
    if ((kind !== 'handoff' || waits) && status === 'draft' && error) transition(baton, id, 'remove');
  }
}

function reopen(baton: Baton, session: IndexedSession, target: Target, request: Resumption): HandoffRow {
  const { fork, force, agentArgs, origin } = request;
  const isOpen = !fork && isRunning(baton, session);
  if (isOpen && !force) {
    throw new BatonError(
      'session_open',
      describeWarning({ kind: 'open-elsewhere' }, agentNamed(baton, target.agent).label),
    );
  }
  const warnings: Warning[] = isOpen ? [{ kind: 'open-elsewhere' }] : [];
  const kind = fork ? 'fork' : 'resume';
  return addHandoff(baton, session, { id: newHandoffId(), kind, target, agentArgs, origin, warnings });
}

async function continueInNew(
  baton: Baton,
  session: IndexedSession,
  target: Target,
  request: Resumption,
): Promise<HandoffRow> {
  const { fork, again, budget, maxToolOutput, agentArgs, origin } = request;
  const agent = agentNamed(baton, target.agent);
  const earlier = fork ? undefined : earlierResume(baton, session, target);
  if (earlier && !again) {
    const problem = `This session already went on in ${agent.label}, as ${earlier.ref}. A second one would lack that work.`;
    throw new BatonError('already_resumed', problem, 'Continue that one instead.');
  }
  const shape = {
    mode: agent.write ? 'transcript' : 'brief',
    goal: WORDING.resumeTask,
    budget,
    maxToolOutput,
  } as const;
  const handoff = await draftHandoff(baton, session, { ...shape, target, agentArgs, origin, waits: true });
  const warnings: Warning[] = earlier && again === 'with-warning' ? [{ kind: 'resumed-before', ref: earlier.ref }] : [];
  return baton.store.handoffs.update(handoff.id, { warnings }) ?? handoff;
}

/** The session to offer after `already_resumed`. */
export const resumedAs = (baton: Baton, session: IndexedSession, request: Resumption): IndexedSession | undefined =>
  earlierResume(baton, session, targetFor(baton, session, request));

/** Prepares to continue a session as it is: with its agent's own resume or fork, or else in a new session. */
export async function prepareResume(baton: Baton, session: IndexedSession, request: Resumption): Promise<HandoffRow> {
  if (session.messageCount === 0) throw noConversation(session);
  const target = targetFor(baton, session, request);
  const agent = agentNamed(baton, target.agent);
  requireProgram(agent, baton.host);
  requireFolder(target.cwd);
  dropFailedTries(baton, session);
  const reopens = agent.reopens?.includes(request.fork ? 'fork' : 'resume') && canReopen(baton, session, target);
  return reopens ? reopen(baton, session, target, request) : continueInNew(baton, session, target, request);
}

/** Resumes with no review. One that is cancelled leaves no handoff behind. */
export async function resumeNow(
  baton: Baton,
  session: IndexedSession,
  request: Resumption,
  signal: AbortSignal,
): Promise<Launched> {
  const existing = request.existing ? resumedAs(baton, session, request) : undefined;
  const { id } = await prepareResume(baton, existing ?? session, request);
  try {
    return await launchHandoff(baton, id, { signal });
  } catch (error) {
    if (error === signal.reason) await removeHandoff(baton, id);
    throw error;
  }
}
