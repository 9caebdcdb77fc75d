import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { BatonError, messageOf } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { requireUnchanged } from '../drafts/stored-draft.ts';
import { agentHasIt, settleLaunches } from '../lifecycle/settle.ts';
import { transition } from '../lifecycle/transition.ts';
import { warningsOf } from '../warnings.ts';
import { type Accepted, type Claimed, claimHandoff } from './claim-handoff.ts';
import { abandonLaunch } from './stage-handoff.ts';

/** By the shell's convention, a program that a signal ended exits with this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;
const exitCodeOf = (signal: NodeJS.Signals): number => SIGNAL_EXIT_BASE + constants.signals[signal];
const QUIT_CODES = [0, exitCodeOf('SIGINT')];
const STOPPED_CODES = (['SIGHUP', 'SIGTERM', 'SIGKILL'] as const).map(exitCodeOf);
const RECEIPT_POLL_MS = 3000;

/** What an agent would have undone had it been quit, and may not when a signal ends it. */
const RESTORE_TERMINAL = [
  // The alternate screen. Leaving it without having entered it would move the cursor.
  '\x1b[?1049h\x1b[?1049l',
  // Reports of the mouse and the focus, and bracketed paste.
  '\x1b[?1000l\x1b[?1002l\x1b[?1003l\x1b[?1006l\x1b[?1004l\x1b[?2004l',
  // Both ways of encoding modified keys.
  '\x1b[<u\x1b[>4m',
  // The hidden cursor.
  '\x1b[?25h',
].join('');

/** Gives the terminal to the agent until it ends. Some agents fail on their way out when their terminal is closed. */
async function runAgent({
  program,
  args,
  cwd,
  env,
  input,
}: Claimed): Promise<{ exitCode: number; wasToldToStop: boolean }> {
  const child = spawn(program, args, { cwd, env, stdio: [input ? 'pipe' : 'inherit', 'inherit', 'inherit'] });
  // An agent may exit without reading it.
  child.stdin?.on('error', () => {}).end(input);
  // The terminal sends Ctrl-C to the agent too. Baton only has to outlive it, to record the end.
  const ignore = (): void => {};
  let stopSignal: NodeJS.Signals | undefined;
  const forward = (signal: NodeJS.Signals): void => {
    stopSignal = signal;
    child.kill(signal);
  };
  process.on('SIGINT', ignore).on('SIGTERM', forward).on('SIGHUP', forward);
  try {
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    // After a hangup there is no terminal to write to.
    if (stopSignal === 'SIGTERM' && process.stdout.isTTY) process.stdout.write(RESTORE_TERMINAL);
    return { exitCode: code ?? exitCodeOf(signal), wasToldToStop: stopSignal !== undefined };
  } finally {
    process.off('SIGINT', ignore).off('SIGTERM', forward).off('SIGHUP', forward);
  }
}

/** Commits the reports that a launch holds as soon as the agent has them. */
async function watchForReceipt(baton: Baton, handoff: HandoffRow, signal: AbortSignal): Promise<void> {
  while (handoff.taken && baton.store.reports.heldBy(handoff.taken.id).length > 0) {
    await sleep(RECEIPT_POLL_MS, undefined, { signal });
    if (await agentHasIt(baton, handoff)) transition(baton, handoff.id, 'receive');
  }
}

async function runClaimed(baton: Baton, claimed: Claimed): Promise<number> {
  const { handoff, agent } = claimed;
  const ended = new AbortController();
  // Should this fail, the same is decided when the agent ends.
  watchForReceipt(baton, handoff, ended.signal).catch(() => {});
  const { exitCode, wasToldToStop } = await runAgent(claimed)
    .catch((cause: unknown) => {
      const remedy = 'The draft is kept; check the installation with `baton doctor`.';
      const error = new BatonError('launch_failed', `${agent.label} could not start: ${messageOf(cause)}.`, remedy);
      transition(baton, handoff.id, 'misfire', { error: error.message });
      throw error;
    })
    .finally(() => ended.abort());

  // Ending never implies success. Only `baton complete` says that the work is done.
  const cutShort = wasToldToStop || STOPPED_CODES.includes(exitCode);
  if (cutShort || QUIT_CODES.includes(exitCode)) transition(baton, handoff.id, 'end', { cutShort });
  else transition(baton, handoff.id, 'fail', { error: `${agent.label} exited with code ${exitCode}.` });
  return exitCode;
}

/** Runs a handoff's agent in this terminal, once, and returns its exit code. */
export async function runHandoff(
  baton: Baton,
  id: string,
  accepted: Accepted,
  warn: (warning: string) => void,
): Promise<number> {
  const reviewed = requireUnchanged(baton, id, accepted.version);
  const claimed = await claimHandoff(baton, id, accepted).catch(async (error: unknown) => {
    await abandonLaunch(baton, reviewed, messageOf(error));
    throw error;
  });
  for (const warning of warningsOf(baton, claimed.handoff)) warn(warning);
  return runClaimed(baton, claimed).finally(() => settleLaunches(baton));
}
