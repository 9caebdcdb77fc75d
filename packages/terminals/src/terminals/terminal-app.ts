import { forFirst, tell } from '../shared/applescript.ts';
import { inFolder, portableLine } from '../shared/shell.ts';
import type { Terminal } from '../terminal.ts';

const APP = { bundleId: 'com.apple.Terminal' };

export const terminalApp: Terminal = {
  name: 'terminal',
  label: 'Terminal.app',
  variables: ['TERM_PROGRAM'],
  detect: (env) => (env.TERM_PROGRAM === 'Apple_Terminal' ? {} : undefined),
  isAvailable: async ({ platform }) => platform === 'darwin',
  startsLoginShell: true,
  // A tab would take a simulated Cmd+T, and the Accessibility permission.
  placements: () => ['window'],

  async open({ argv, cwd, background }, host) {
    const script = ['do script commandLine', ...(background ? [] : ['activate'])];
    await tell(APP, script, { commandLine: `exec ${portableLine(inFolder(argv, cwd))}` }, host);
    return [];
  },

  async focus({ tty = '' }, host) {
    const raise = ['set selected of aTab to true', 'set frontmost of aWindow to true', 'activate'];
    const lines = forFirst(['aWindow in windows', 'aTab in tabs of aWindow'], 'tty of aTab is paneDevice', raise);
    return (await tell(APP, lines, { paneDevice: tty }, host)) === 'true';
  },
};
