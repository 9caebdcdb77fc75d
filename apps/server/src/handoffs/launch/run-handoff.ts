import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { constants } from 'node:os';
import type { Agent, Env, Install, Opening } from '@baton/agents';
import { BatonError, messageOf } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { agentNamed, requireInstall } from '../../machine/agents.ts';
import { readSettings } from '../../machine/settings.ts';
import { realPath } from '../../system/paths.ts';
import {
  alreadyLaunched,
  draftOf,
  handoffFolder,
  requireUnchanged,
  runFolder,
  sourceOfHandoff,
} from '../drafts/stored-draft.ts';
import { endHandoff, findHandoff, NOT_LAUNCHED, unlaunchedStatus } from '../handoff-status.ts';
import { type Delivery, takeReports } from '../reports/deliver-reports.ts';
import { finishReports } from '../reports/report-back.ts';
import { asCaller, childEnvironment } from './launch-environment.ts';
import { stageHandoff } from './stage-handoff.ts';

/** By the shell's convention, a program that a signal ended exits with this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;
const STOP_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGKILL'] as const;

/** What a child may call without asking the user: every tool but `session_handoff`, which starts programs. */
const CHILD_TOOLS = ['session_search', 'session_ask', 'session_read', 'handoff_report', 'handoff_result'];

const REPORTS_WAIT = 'A child of this session has reported back. Ask the agent to call `handoff_result`.';

interface Claimed {
  agent: Agent;
  program: string;
  args: string[];
  cwd: string;
  env: Env;
  warnings: string[];
  /** What its children have sent, which a resumed agent gets as its prompt. */
  reports: Delivery | undefined;
}

function openingOf(baton: Baton, handoff: HandoffRow, agent: Agent, reports: string | undefined): Opening {
  if (handoff.kind !== 'handoff') {
    const { id, file } = sourceOfHandoff(baton, handoff);
    return handoff.kind === 'fork'
      ? { kind: 'fork', session: { id, file } }
      : { kind: 'resume', session: { id, file }, prompt: reports };
  }
  const prompt = draftOf(baton, handoff).brief.text;
  const session = handoff.staged?.session;
  if (!session) return { kind: 'new', prompt, title: handoff.title };
  return { kind: 'resume', session, prompt: agent.resumeTakesPrompt && !handoff.waits ? prompt : undefined };
}

/** Works out the agent's command, then takes the handoff for this process. Only one process ever can. */
async function claim(baton: Baton, id: string, version: number): Promise<Claimed> {
  const handoff = await stageHandoff(baton, requireUnchanged(baton, id, version));
  const caller = asCaller(baton, handoff);
  const agent = agentNamed(caller, handoff.target.agent);
  const install = await requireInstall(caller, agent);
  if (handoff.kind === 'resume')
    await finishReports(caller, { of: ({ sourceId }) => sourceId === handoff.sourceId, writer: 'rules' });
  // If the claim fails, the reports that were taken for it are undelivered again.
  return baton.store.atomically(() => claimWith(caller, handoff, agent, install));
}

function claimWith(baton: Baton, handoff: HandoffRow, agent: Agent, install: Install): Claimed {
  const { id, kind, sourceId } = handoff;
  const { agent: name, model, effort } = handoff.target;
  const reports = kind === 'resume' && agent.resumeTakesPrompt ? takeReports(baton.store, sourceId) : undefined;
  const hasMoreReports = kind === 'resume' && baton.store.reports.undelivered(sourceId).length > 0;
  const cwd = realPath(handoff.target.cwd);
  const folder = handoffFolder(baton, id);
  const command = agent.command(
    {
      opening: openingOf(baton, handoff, agent, reports?.text),
      cwd,
      model: model ?? undefined,
      effort: effort ?? undefined,
      readableFolder: handoff.kind === 'handoff' ? folder : undefined,
      mcp:
        kind === 'handoff' || hasMoreReports ? { argv: [...baton.config.self, 'mcp'], tools: CHILD_TOOLS } : undefined,
      runFolder: runFolder(baton, id),
      extraArgs: [...(readSettings(baton.store).agentArgs[name] ?? []), ...handoff.agentArgs],
    },
    install,
  );
  const env = { ...childEnvironment(baton, handoff), ...command.env };
  const warnings = [...handoff.warnings, ...(command.warnings ?? []), ...(hasMoreReports ? [REPORTS_WAIT] : [])];
  const childId = handoff.kind === 'resume' ? null : (command.sessionId ?? handoff.childId);
  const claimed = baton.store.handoffs.update(
    id,
    {
      status: 'running',
      runnerPid: process.pid,
      startedAt: Date.now(),
      childAgent: childId && name,
      childId,
      warnings,
    },
    { status: NOT_LAUNCHED, version: handoff.version },
  );
  if (!claimed) throw alreadyLaunched(baton, findHandoff(baton, id));
  return { agent, program: install.path, args: command.args, cwd, env, warnings, reports };
}

/** Gives the terminal to the agent until it ends. Some agents fail on their way out when their terminal is closed. */
async function runAgent({ program, args, cwd, env }: Claimed): Promise<{ exitCode: number; wasToldToStop: boolean }> {
  const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
  // The terminal sends Ctrl-C to the agent too. Baton only has to outlive it, to record the end.
  const ignore = (): void => {};
  let wasToldToStop = false;
  const forward = (signal: NodeJS.Signals): void => {
    wasToldToStop = true;
    child.kill(signal);
  };
  process.on('SIGINT', ignore).on('SIGTERM', forward).on('SIGHUP', forward);
  try {
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    return { exitCode: code ?? SIGNAL_EXIT_BASE + constants.signals[signal], wasToldToStop };
  } finally {
    process.off('SIGINT', ignore).off('SIGTERM', forward).off('SIGHUP', forward);
  }
}

/** Runs a handoff's agent in this terminal, once, and returns its exit code. */
export async function runHandoff(
  baton: Baton,
  id: string,
  version: number,
  warn: (warning: string) => void,
): Promise<number> {
  const { handoffs } = baton.store;
  const claimed = await claim(baton, id, version).catch((error: unknown) => {
    handoffs.update(
      id,
      { status: unlaunchedStatus(handoffs.get(id)), error: messageOf(error) },
      { status: NOT_LAUNCHED },
    );
    throw error;
  });
  const { label } = claimed.agent;
  for (const warning of claimed.warnings) warn(warning);

  const { exitCode, wasToldToStop } = await runAgent(claimed).catch((cause: unknown) => {
    const error = `${label} could not start: ${messageOf(cause)}. The draft is kept; check the installation with \`baton doctor\`.`;
    claimed.reports?.takeBack();
    const childId = handoffs.get(id)?.staged?.session?.id ?? null;
    handoffs.update(id, {
      status: unlaunchedStatus(handoffs.get(id)),
      runnerPid: null,
      startedAt: null,
      childId,
      error,
    });
    throw new BatonError('launch_failed', error, '', { cause });
  });

  rmSync(runFolder(baton, id), { recursive: true, force: true });
  // Ending never implies success. Only `baton complete` says that the work is done.
  const wasStopped =
    wasToldToStop ||
    exitCode === 0 ||
    STOP_SIGNALS.some((signal) => exitCode === SIGNAL_EXIT_BASE + constants.signals[signal]);
  if (wasStopped) endHandoff(baton, id, 'interrupted');
  else endHandoff(baton, id, 'failed', `${label} exited with code ${exitCode}.`);
  handoffs.update(id, { runnerPid: null });
  return exitCode;
}
