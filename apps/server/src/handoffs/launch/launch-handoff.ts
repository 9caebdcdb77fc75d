import type { Launched } from '@baton/contract';
import { messageOf } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { requireUnchanged } from '../drafts/stored-draft.ts';
import { cancelWriter, writingOf } from '../drafts/wanted-writer.ts';
import { findHandoff, NOT_LAUNCHED, unlaunchedStatus } from '../handoff-status.ts';
import { launchCommand } from './launch-command.ts';
import { placeLaunch } from './place-launch.ts';
import { checkLaunchable, stageHandoff, stopIfCancelled } from './stage-handoff.ts';

/** A draft that is still to be written or reviewed in its pane may change there, so it is staged after that. */
async function makeReady(baton: Baton, handoff: HandoffRow, signal?: AbortSignal): Promise<HandoffRow> {
  if (!handoff.review && !writingOf(baton, handoff)) return stageHandoff(baton, handoff, signal);
  checkLaunchable(baton, handoff);
  return baton.store.handoffs.update(handoff.id, { status: 'ready' }, { status: NOT_LAUNCHED }) ?? handoff;
}

interface LaunchRequest {
  /** The user saw this version, so exactly that one is launched, with no second review in the pane. */
  reviewedVersion?: number;
  /** Aborting keeps the draft and starts nothing, unless the terminal is already opening. */
  signal?: AbortSignal;
}

/** Opens the handoff's terminal on its launch command. For `here`, running that command is left to the caller. */
export async function launchHandoff(
  baton: Baton,
  id: string,
  { reviewedVersion, signal }: LaunchRequest = {},
): Promise<Launched> {
  const current = requireUnchanged(baton, id, reviewedVersion);
  const reviewed =
    reviewedVersion !== undefined && baton.store.handoffs.update(id, { review: false, countdown: false });
  if (reviewed) cancelWriter(baton, id);
  const draft = reviewed || current;
  const command = launchCommand(baton, id);
  try {
    const handoff = await makeReady(baton, draft, signal);
    await stopIfCancelled(signal);
    const { terminalId, warnings } = await placeLaunch(baton, handoff, command);
    return {
      id,
      status: findHandoff(baton, id).status,
      command,
      terminalId,
      warnings: [...handoff.warnings, ...warnings],
    };
  } catch (error) {
    baton.store.handoffs.update(
      id,
      { status: unlaunchedStatus(draft), error: error === signal?.reason ? null : messageOf(error) },
      { status: NOT_LAUNCHED },
    );
    throw error;
  }
}
