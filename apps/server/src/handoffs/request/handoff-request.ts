import type { Target } from '@baton/contract';
import { usageError } from '@baton/session';
import type { HandoffRow, IndexedSession } from '@baton/store';
import type { Pane } from '@baton/terminals';
import type { Baton } from '../../baton.ts';
import { checkPlacement } from '../../machine/panes.ts';
import { DASHBOARD, HERE } from '../../machine/terminal-names.ts';
import { suggestedAgent } from '../../sessions/agent-limits.ts';
import { draftHandoff } from '../drafts/draft-handoff.ts';
import { initialTarget, requireFolder } from '../drafts/target.ts';
import { namedAgent } from './named-agent.ts';
import { limitsOf, messageNumber, oneOf, type TargetOptions, targetOf } from './options.ts';

export interface HandoffOptions extends TargetOptions {
  goal?: string;
  mode?: string;
  writer?: string;
  at?: string;
  reportBack?: boolean;
  print?: boolean;
  review?: boolean;
  yes?: boolean;
  /** Typed after /handoff, it does what `baton identify` does, and hands nothing off. */
  identify?: boolean;
}

/** A handoff as it was asked for: by `baton handoff`, by `/handoff` or by an agent's tool call. */
export interface HandoffRequest {
  options: HandoffOptions;
  /** Further sessions for the same brief. */
  others?: IndexedSession[];
  agentArgs: string[];
  origin: Pane | undefined;
  /** Where it opens unless the options say. */
  fallback: Partial<Pick<Target, 'terminal' | 'placement'>>;
  /** Someone is there to answer for what was left out. */
  byPerson: boolean;
  /** A review in the dashboard launches by itself. */
  countdown: boolean;
}

function questionsFor({ options, agentArgs, byPerson }: HandoffRequest): HandoffRow['questions'] {
  if (!byPerson || options.yes || options.background || options.print || options.review) return [];
  // A model, an effort or arguments are meant for one agent, so they have answered that question.
  const namesAgent = options.to || options.model || options.effort || agentArgs.length > 0;
  return [...(namesAgent ? [] : ['agent' as const]), ...(options.goal === undefined ? ['goal' as const] : [])];
}

/** Undefined leaves it to the draft's own default. */
async function agentFor(baton: Baton, session: IndexedSession, request: HandoffRequest): Promise<string | undefined> {
  if (request.options.to) return namedAgent(baton, session, request.options.to);
  if (request.agentArgs.length > 0) return session.agent;
  const isPicked = questionsFor(request)?.includes('agent');
  // Another session may have met a limit since anything last read it.
  if (isPicked || session.stop === 'usage-limit') await baton.indexer.catchUpLatest();
  // The source's own agent need not be installed here.
  return isPicked ? suggestedAgent(baton, session.agent)?.name : undefined;
}

/** A draft that may be launched much later must not replace whatever then runs in its pane. Nor can a page run `here`. */
function placeFor({ print, review }: HandoffOptions, fallback: HandoffRequest['fallback']): HandoffRequest['fallback'] {
  if (review && fallback.terminal === HERE) return {};
  return print || review ? { terminal: fallback.terminal } : fallback;
}

export async function draftAsAsked(
  baton: Baton,
  session: IndexedSession,
  request: HandoffRequest,
): Promise<HandoffRow> {
  const { options, others, agentArgs, origin, fallback, countdown } = request;
  if (options.print && options.review) throw usageError('Choose only one of --print and --review.');
  const questions = questionsFor(request);
  const asked = targetOf(baton.config, options, undefined);
  const target = {
    ...asked,
    ...(asked.terminal === undefined && placeFor(options, fallback)),
    agent: await agentFor(baton, session, request),
    reportBack: options.reportBack,
  };
  checkPlacement(baton.config, target, origin);
  if (options.cwd !== undefined) requireFolder(initialTarget(baton, session, target).cwd);
  return draftHandoff(baton, session, {
    ...limitsOf(options),
    goal: options.goal,
    mode: options.mode === undefined ? undefined : oneOf(options.mode, '--mode', ['brief', 'transcript']),
    writer:
      options.writer === undefined ? undefined : oneOf(options.writer, '--writer', ['auto', 'rules', 'model', 'self']),
    at: options.at === undefined ? undefined : messageNumber(options.at),
    others,
    target,
    agentArgs,
    origin,
    questions,
    review: !options.yes,
    countdown: countdown && (options.review || (target.terminal === DASHBOARD && !options.yes && !options.print)),
  });
}

/** Whether the draft is to be shown in the dashboard instead of being launched now. */
export const goesToDashboard = ({ review }: HandoffOptions, handoff: HandoffRow): boolean =>
  review || handoff.countdown;
