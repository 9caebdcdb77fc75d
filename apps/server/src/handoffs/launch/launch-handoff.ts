import type { Launched } from '@baton/contract';
import { messageOf } from '@baton/session';
import type { HandoffRow } from '@baton/store';
import type { Baton } from '../../baton.ts';
import { readSettings } from '../../machine/settings.ts';
import { DASHBOARD, HERE } from '../../machine/terminal-names.ts';
import { requireUnchanged } from '../drafts/stored-draft.ts';
import { cancelWriter, writingOf } from '../drafts/wanted-writer.ts';
import { findHandoff } from '../handoff-status.ts';
import { transition } from '../lifecycle/transition.ts';
import { warningsOf } from '../warnings.ts';
import { stopIfCancelled } from './cancelling.ts';
import { launchCommand } from './launch-command.ts';
import { placeLaunch } from './place-launch.ts';
import { abandonLaunch, checkLaunchable, stageHandoff } from './stage-handoff.ts';

/** A draft that is still to be written or reviewed in its pane may change there, so it is staged after that. */
async function makeReady(baton: Baton, handoff: HandoffRow, signal?: AbortSignal): Promise<HandoffRow> {
  if (!handoff.review && !writingOf(baton, handoff)) return stageHandoff(baton, handoff, signal);
  checkLaunchable(baton, handoff);
  return transition(baton, handoff.id, 'prepare') ?? handoff;
}

/** Whoever reviewed a draft somewhere else is not in the terminal that `here` once meant. */
function accept(baton: Baton, handoff: HandoffRow): HandoffRow {
  const choices = [handoff.target.terminal, readSettings(baton.store).terminal];
  const target = { ...handoff.target, terminal: choices.find((name) => name !== HERE) ?? DASHBOARD };
  cancelWriter(baton, handoff.id);
  return baton.store.handoffs.update(handoff.id, { review: false, countdown: false, target }) ?? handoff;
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
  const draft = reviewedVersion === undefined ? current : accept(baton, current);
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
      warnings: [...warningsOf(baton, handoff), ...warnings],
    };
  } catch (error) {
    await abandonLaunch(baton, draft, error === signal?.reason ? null : messageOf(error));
    throw error;
  }
}
