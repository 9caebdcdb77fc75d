import type { Argv } from '@baton/agents';
import type { Launched } from '@baton/contract';
import type { HandoffRow } from '@baton/store';
import { openInTerminal } from '@baton/terminals';
import type { Baton } from '../baton.ts';
import { callDashboard, ensureDashboard } from './dashboard.ts';
import { DASHBOARD, HERE } from './terminal-names.ts';

type Placed = Pick<Launched, 'terminalId' | 'warnings'>;

async function openInDock(baton: Baton, { id, title, target }: HandoffRow, argv: Argv): Promise<Placed> {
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
  return { terminalId: tab.id, warnings: [] };
}

/** Starts a launch command in the terminal that the handoff names. */
export async function placeLaunch(baton: Baton, handoff: HandoffRow, argv: Argv): Promise<Placed> {
  const { terminal, cwd, placement, background } = handoff.target;
  if (terminal === HERE) return { terminalId: null, warnings: [] };
  if (terminal === DASHBOARD) return openInDock(baton, handoff, argv);
  const { warnings } = await openInTerminal(
    {
      terminal,
      argv,
      cwd,
      title: handoff.title,
      placement: placement ?? undefined,
      background,
      origin: handoff.origin ?? undefined,
    },
    { env: baton.config.env, platform: process.platform },
  );
  return { terminalId: null, warnings };
}
