import type { DockPort, Placed } from '../baton.ts';
import type { Config } from '../config.ts';

/** The dock of the dashboard that is running, or of one that is started for it. */
export const remoteDock = (config: Config): DockPort => ({
  async open(handoffId) {
    const { callDashboard, ensureDashboard } = await import('./client.ts');
    const { address, warnings } = await ensureDashboard(config);
    const { terminalId } = await callDashboard<Placed>(address, '/terminals', { handoffId });
    return { terminalId, warnings };
  },
});
