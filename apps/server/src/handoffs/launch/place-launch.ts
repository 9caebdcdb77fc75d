import type { Argv } from '@baton/agents';
import type { Launched } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import { type OpenRequest, openInTerminal } from '@baton/terminals';
import type { Baton } from '../../baton.ts';
import { callDashboard, ensureDashboard } from '../../dashboard/client.ts';
import { paneFor, terminalHost } from '../../machine/panes.ts';
import { DASHBOARD, HERE } from '../../machine/terminal-names.ts';

type Placed = Pick<Launched, 'terminalId' | 'warnings'>;

/** Replacing ends what runs in a pane, so it is done only to the one that asked. */
const replacesOrigin = ({ target, origin }: HandoffRow): boolean =>
  target.placement === 'replace' && origin?.terminal === target.terminal;

async function openInDock(baton: Baton, handoff: HandoffRow, argv: Argv): Promise<Placed> {
  const { id, title, target, origin } = handoff;
  const dock = baton.dashboard?.dock;
  if (!dock) {
    const { address, warnings } = await ensureDashboard(baton.config);
    const { terminalId } = await callDashboard<Launched>(address, `/handoffs/${id}/launch`, {});
    return { terminalId, warnings };
  }
  const label = { handoffId: id, agent: target.agent, title, background: target.background };
  const tab =
    dock.list().find((open) => open.label.handoffId === id && open.exitCode === null) ??
    dock.open({ argv, cwd: target.cwd, env: baton.config.env, label });
  const replaced = replacesOrigin(handoff) && !handoff.review && dock.list().find((open) => open.id === origin?.id);
  if (replaced) dock.close(replaced.id);
  return { terminalId: tab.id, warnings: [] };
}

async function openInPane({ config }: Baton, handoff: HandoffRow, argv: Argv): Promise<Placed> {
  const { terminal, cwd, placement, background } = handoff.target;
  const origin = paneFor(config, terminal, handoff.origin);
  const request = { terminal, argv, cwd, title: handoff.title, background, origin, placement: placement ?? undefined };
  const open = async (change: Partial<OpenRequest>): Promise<Placed> => {
    const { warnings } = await openInTerminal({ ...request, ...change }, terminalHost(config));
    return { terminalId: null, warnings };
  };

  if (placement !== 'replace') return open({});
  if (!replacesOrigin(handoff)) return open({ placement: undefined });
  // The caller lives on until the user accepts, so that cancelling loses nothing.
  if (handoff.review) return open({ placement: 'down', keepOpen: false, argv: [...argv, '--review-only'] });
  return open({});
}

/** Starts a launch command in the terminal that the handoff names. */
export async function placeLaunch(baton: Baton, handoff: HandoffRow, argv: Argv): Promise<Placed> {
  const { terminal } = handoff.target;
  if (terminal === HERE) return { terminalId: null, warnings: [] };
  return terminal === DASHBOARD ? openInDock(baton, handoff, argv) : openInPane(baton, handoff, argv);
}
