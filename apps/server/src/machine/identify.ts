import { describeTerminal, type Pane } from '@baton/terminals';
import type { Config } from '../config.ts';
import { terminalHost } from './panes.ts';

export function describeIdentified(config: Config, pane: Pane): string {
  const { label } = describeTerminal(pane.terminal, terminalHost(config));
  return `Launches in ${label} that come from no pane, such as the dashboard's, now open beside this one.`;
}
