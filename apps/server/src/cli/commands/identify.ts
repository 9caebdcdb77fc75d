import { describeTerminal } from '@baton/terminals';
import { identifyPane, terminalHost } from '../../machine/panes.ts';
import type { Run } from '../call.ts';

export const run: Run<object> = async ({ config, out }) => {
  const pane = await identifyPane(config);
  const { label } = describeTerminal(pane.terminal, terminalHost(config));
  out.result(
    { terminal: pane.terminal, pane: pane.id ?? null },
    () => `Launches in ${label} that come from no pane, such as the dashboard's, now open beside this one.`,
  );
};
