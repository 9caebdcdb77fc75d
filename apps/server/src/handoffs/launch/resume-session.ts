import type { Launched, ResumeRequest, Target } from '@baton/contract';
import { BatonError } from '@baton/session';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, requireProgram } from '../../machine/agents.ts';
import { isRunning } from '../../sessions/running-sessions.ts';
import { isInside, realPath } from '../../system/paths.ts';
import { discardDraft, draftHandoff } from '../drafts/draft-handoff.ts';
import { initialTarget, requireFolder } from '../drafts/target.ts';
import { noConversation } from '../facts/evidence.ts';
import { findHandoff } from '../handoff-status.ts';
import { addHandoff, type LaunchOptions, newHandoffId } from '../new-handoff.ts';
import { launchHandoff } from './launch-handoff.ts';

const WAIT_FOR_THE_USER =
  'The conversation goes on here. Wait for the next message from the user, and start from that.';

export interface Resumption extends ResumeRequest, Pick<LaunchOptions, 'agentArgs' | 'origin'> {
  model?: string;
  effort?: string;
  background?: boolean;
  worktree?: boolean;
  budget?: number;
  maxToolOutput?: number;
}

/** An agent reopens only a main session that is in its own store, and only in the folder that it started in. */
function canReopen(baton: Baton, session: IndexedSession, target: Target): boolean {
  const ownFolders = agentNamed(baton, session.agent).reader.roots([]);
  const isStored =
    !session.gone && !baton.config.demo && ownFolders.some((root) => isInside(realPath(root), realPath(session.file)));
  const staysPut = !target.worktree && realPath(target.cwd) === realPath(session.cwd ?? target.cwd);
  return target.agent === session.agent && session.parentKind !== 'subagent' && isStored && staysPut;
}

const openElsewhereMessage = (baton: Baton, session: IndexedSession): string =>
  `This session is already open in ${agentNamed(baton, session.agent).label}, and two writers can mix up its history. Fork it instead.`;

/** Prepares to continue a session as it is: with its agent's own resume or fork, or else in a new session. */
export async function prepareResume(baton: Baton, session: IndexedSession, request: Resumption): Promise<HandoffRow> {
  const { to, fork, force, budget, maxToolOutput, agentArgs, origin, ...placed } = request;
  if (session.messageCount === 0) throw noConversation(session);
  const target = initialTarget(baton, session, { ...placed, agent: to });
  const agent = agentNamed(baton, target.agent);
  const kind = fork ? 'fork' : 'resume';
  requireProgram(agent, baton.host);
  requireFolder(target.cwd);

  if (!agent.reopens?.includes(kind) || !canReopen(baton, session, target)) {
    const shape = {
      mode: agent.write ? 'transcript' : 'brief',
      goal: WAIT_FOR_THE_USER,
      budget,
      maxToolOutput,
    } as const;
    return draftHandoff(baton, session, { ...shape, target, agentArgs, origin, waits: true });
  }

  const isOpen = !fork && isRunning(baton, session);
  if (isOpen && !force) throw new BatonError('session_open', openElsewhereMessage(baton, session));
  return addHandoff(baton, session, {
    id: newHandoffId(),
    status: 'ready',
    kind,
    mode: 'transcript',
    budget: 0,
    maxToolOutput: 0,
    target,
    agentArgs,
    origin,
    warnings: isOpen ? [openElsewhereMessage(baton, session)] : [],
  });
}

/** Resumes with no review. One that is cancelled leaves no handoff behind, unless its session is already written. */
export async function resumeNow(
  baton: Baton,
  session: IndexedSession,
  request: Resumption,
  signal: AbortSignal,
): Promise<Launched> {
  const { id } = await prepareResume(baton, session, request);
  try {
    return await launchHandoff(baton, id, { signal });
  } catch (error) {
    if (error === signal.reason && !findHandoff(baton, id).staged?.session) discardDraft(baton, id);
    throw error;
  }
}
