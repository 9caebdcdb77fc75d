import { shellLine } from '@baton/session';
import { tell } from '../shared/applescript.ts';
import { inFolder } from '../shared/shell.ts';
import type { Terminal } from '../terminal.ts';

export const terminalApp: Terminal = {
  name: 'terminal',
  label: 'Terminal.app',
  variables: ['TERM_PROGRAM'],
  detect: (env) => (env.TERM_PROGRAM === 'Apple_Terminal' ? {} : undefined),
  isAvailable: async ({ platform }) => platform === 'darwin',
  // A tab would take a simulated Cmd+T, and the Accessibility permission.
  placements: () => ['window'],

  async open({ argv, cwd, background }, host) {
    const script = ['do script (item 1 of argv)', ...(background ? [] : ['activate'])];
    await tell('Terminal', script, [`exec ${shellLine(inFolder(argv, cwd))}`], host);
    return [];
  },
};
