import { isInstalled, startWindow } from '../shared/programs.ts';
import type { Terminal } from '../terminal.ts';

export const xterm: Terminal = {
  name: 'xterm',
  label: 'xterm',
  variables: ['XTERM_VERSION'],
  detect: (env) => (env.XTERM_VERSION ? {} : undefined),
  isAvailable: async (host) => isInstalled('xterm', host) && Boolean(host.env.DISPLAY),
  placements: () => ['window'],

  async open({ argv, cwd, title, background }, host) {
    await startWindow(['xterm', '-T', title, '-e', ...argv], cwd, host);
    return background ? ['The window manager decides whether a new xterm takes the focus.'] : [];
  },
};
