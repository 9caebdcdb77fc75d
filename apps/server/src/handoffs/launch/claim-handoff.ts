import { type Agent, type Env, type Install, type Opening, START_PROMPT } from '@baton/agents';
import type { HandoffRow, Warning } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, requireInstall } from '../../machine/agents.ts';
import { readSettings } from '../../machine/settings.ts';
import { forksOf, sourceKey } from '../../sessions/lineage.ts';
import { realPath } from '../../system/paths.ts';
import { draftOf, requireUnchanged, sourceOfHandoff } from '../drafts/stored-draft.ts';
import { handoffFolder, runFolder, workingFolder } from '../folders.ts';
import { transition } from '../lifecycle/transition.ts';
import { nextDelivery } from '../reports/deliver-reports.ts';
import { finishReports } from '../reports/report-back.ts';
import { queueUpdate } from '../updates/update.ts';
import { asCaller, childEnvironment } from './launch-environment.ts';
import { stageHandoff } from './stage-handoff.ts';

/** What a child may call without asking the user: every tool but `session_handoff`, which starts programs. */
const CHILD_TOOLS = [
  'session_search',
  'session_ask',
  'session_read',
  'session_status',
  'handoff_report',
  'handoff_result',
];

/** What the user has agreed to launch. */
export interface Accepted {
  version: number;
  /** The brief is left in the agent's prompt, for the user to send. */
  unsent?: true;
}

/** A handoff that is this process's to run, and its agent's command. */
export interface Claimed {
  handoff: HandoffRow;
  agent: Agent;
  program: string;
  args: string[];
  cwd: string;
  env: Env;
  input: string | undefined;
}

function openingOf(baton: Baton, handoff: HandoffRow, agent: Agent, reports: string | undefined): Opening {
  if (handoff.kind !== 'handoff') {
    const { id, file } = sourceOfHandoff(baton, handoff);
    return handoff.kind === 'fork'
      ? { kind: 'fork', session: { id, file } }
      : { kind: 'resume', session: { id, file }, prompt: reports };
  }
  const prompt = draftOf(baton, handoff).brief.text;
  const session = handoff.taken?.session;
  if (!session) return { kind: 'new', prompt, title: handoff.title };
  if (handoff.waits || !agent.resumeTakesPrompt) return { kind: 'resume', session };
  return { kind: 'resume', session, prompt: agent.takesBriefAsSession ? START_PROMPT : prompt };
}

/** Whether the reports in its written session still wait. Until it starts, the parent can get them another way. */
function isUpToDate({ store }: Baton, { taken, sourceId }: HandoffRow): boolean {
  const waiting = store.reports.undelivered(sourceId).map(({ id }) => id);
  return (taken?.reportIds ?? []).every((id) => waiting.includes(id));
}

function start(baton: Baton, handoff: HandoffRow, agent: Agent, install: Install, { unsent }: Accepted): Claimed {
  const { id, kind, sourceId, taken } = handoff;
  const { agent: name, model, effort } = handoff.target;
  const { reports } = baton.store;
  const prompted = kind === 'resume' && agent.resumeTakesPrompt ? nextDelivery(baton.store, sourceId) : undefined;
  if (taken) reports.hold(prompted?.ids ?? taken.reportIds ?? [], taken.id);
  const hasMoreReports = kind === 'resume' && reports.undelivered(sourceId).length > 0;
  const readsPromptFromFile = prompted && agent.takesBriefAsSession;
  const cwd = realPath(workingFolder(handoff));
  const command = agent.command(
    {
      opening: openingOf(baton, handoff, agent, prompted?.text),
      unsent,
      cwd,
      model: model ?? undefined,
      effort: effort ?? undefined,
      readableFolder: kind === 'handoff' || readsPromptFromFile ? handoffFolder(baton, id) : undefined,
      mcp:
        kind === 'handoff' || hasMoreReports ? { argv: [...baton.config.self, 'mcp'], tools: CHILD_TOOLS } : undefined,
      runFolder: runFolder(baton, id),
      extraArgs: handoff.target.unattended
        ? []
        : [...(readSettings(baton.store).agentArgs[name] ?? []), ...handoff.agentArgs],
    },
    install,
  );
  const env = { ...childEnvironment(baton, handoff), ...command.env };
  const warnings = [
    ...handoff.warnings,
    ...(command.warnings ?? []).map((text): Warning => ({ kind: 'other', text })),
    ...(hasMoreReports ? [{ kind: 'reports-wait' } as const] : []),
  ];
  const childId = kind === 'resume' ? null : (command.sessionId ?? handoff.childId);
  const running = transition(baton, id, 'start', {
    runnerPid: process.pid,
    startedAt: Date.now(),
    cutShort: false,
    childAgent: childId && name,
    childId,
    earlierForks: kind === 'fork' && !childId ? forksOf(baton, sourceKey(handoff)).map((fork) => fork.id) : null,
    warnings,
  });
  const { args, input } = command;
  return { handoff: running ?? handoff, agent, program: install.path, args, cwd, env, input };
}

/** Works out the agent's command, then takes the handoff for this process. Only one process ever can. */
export async function claimHandoff(baton: Baton, id: string, accepted: Accepted): Promise<Claimed> {
  const { version } = accepted;
  const unstaged = requireUnchanged(baton, id, version);
  const caller = asCaller(baton, unstaged);
  if (unstaged.kind === 'resume' || unstaged.waits) {
    await finishReports(caller, { of: ({ sourceId }) => sourceId === unstaged.sourceId });
  }
  if (unstaged.kind === 'resume') await queueUpdate(caller, sourceKey(unstaged));
  // So that a fork which was made before is not taken for this one.
  if (unstaged.kind === 'fork') await baton.indexer.catchUp({ fullText: false });

  const { taken } = await stageHandoff(baton, unstaged);
  const agent = agentNamed(caller, unstaged.target.agent);
  const install = await requireInstall(caller, agent);
  const claimed = baton.store.atomically(() => {
    const current = requireUnchanged(baton, id, version);
    if (current.taken?.id !== taken?.id) return undefined;
    if (isUpToDate(baton, current)) return start(caller, current, agent, install, accepted);
    transition(baton, id, 'rewrite');
    return undefined;
  });
  return claimed ?? claimHandoff(baton, id, accepted);
}
