import { control, hasDisplay, isInstalled } from '../shared/programs.ts';
import type { Terminal } from '../terminal.ts';

export const gnomeTerminal: Terminal = {
  name: 'gnome-terminal',
  label: 'GNOME Terminal',
  variables: ['GNOME_TERMINAL_SCREEN', 'GNOME_TERMINAL_SERVICE'],
  detect: (env) =>
    env.GNOME_TERMINAL_SCREEN ? { id: env.GNOME_TERMINAL_SCREEN, server: env.GNOME_TERMINAL_SERVICE } : undefined,
  isAvailable: async (host) => isInstalled('gnome-terminal', host) && hasDisplay(host),
  placements: () => ['tab', 'window'],

  async open({ argv, cwd, placement, background, origin }, host) {
    // These two say which window gets the tab.
    const env = { ...host.env, GNOME_TERMINAL_SCREEN: origin?.id, GNOME_TERMINAL_SERVICE: origin?.server };
    await control(['gnome-terminal', `--${placement}`, `--working-directory=${cwd}`, '--', ...argv], { ...host, env });
    return background ? ['GNOME Terminal decides for itself where the focus goes.'] : [];
  },
};
