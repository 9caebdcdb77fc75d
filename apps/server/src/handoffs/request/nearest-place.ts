import { describeTerminal, type Pane } from '@baton/terminals';
import type { Baton } from '../../baton.ts';
import { runningDashboard } from '../../dashboard/address.ts';
import { terminalHost } from '../../machine/panes.ts';
import { DASHBOARD, HERE } from '../../machine/terminal-names.ts';
import type { HandoffRequest } from './handoff-request.ts';

async function canShowDashboard({ config }: Baton): Promise<boolean> {
  const hasDesktop = process.platform !== 'linux' || Boolean(config.env.DISPLAY || config.env.WAYLAND_DISPLAY);
  return hasDesktop || (await runningDashboard(config)) !== undefined;
}

/** In place of the caller where its terminal allows that, else beside it, else wherever the user can be reached. */
export async function nearestPlace(baton: Baton, origin: Pane | undefined): Promise<HandoffRequest['fallback']> {
  if (!origin) return { terminal: (await canShowDashboard(baton)) ? DASHBOARD : HERE };
  const { terminal } = origin;
  const canReplace =
    terminal === DASHBOARD || describeTerminal(terminal, terminalHost(baton.config)).placements.includes('replace');
  return { terminal, placement: canReplace && origin.id ? 'replace' : null };
}
