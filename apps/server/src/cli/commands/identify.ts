import { describeIdentified } from '../../machine/identify.ts';
import { identifyPane } from '../../machine/panes.ts';
import type { Run } from '../call.ts';

export const run: Run<object> = async ({ config, out }) => {
  const pane = await identifyPane(config);
  out.result({ terminal: pane.terminal, pane: pane.id ?? null }, () => describeIdentified(config, pane));
};
