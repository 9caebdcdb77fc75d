import { shellLine } from '@baton/session';
import { OPPOSITE } from '../shared/directions.ts';
import { control, isInstalled } from '../shared/programs.ts';
import type { Argv, Opening, Terminal } from '../terminal.ts';

/** `wt` takes every `;` for the end of a command, even inside an argument. */
const protect = (argument: string): string => argument.replaceAll(';', '\\;');

/** `wt` joins a command's arguments again without escaping their double quotes, and Windows expands `%NAME%`. */
function withoutQuotes(argv: Argv): Argv {
  const encoded = Buffer.from(`exec ${shellLine(argv)}`).toString('base64');
  return ['/bin/sh', '-c', `set -f; IFS=; eval $(echo ${encoded} | base64 -d)`];
}

function commands({ argv, cwd, title, placement, background }: Opening): string[][] {
  const start = ['--title', title, '-d', cwd, ...argv];
  if (placement === 'window') return [['-w', '-1', 'new-tab', ...start]];
  if (placement === 'tab' || placement === 'replace') return [['-w', '0', 'new-tab', ...start]];
  return [
    ['-w', '0', 'split-pane', placement === 'left' || placement === 'right' ? '-V' : '-H', ...start],
    ...(placement === 'left' || placement === 'up' ? [['swap-pane', placement]] : []),
    ...(background ? [['move-focus', OPPOSITE[placement]]] : []),
  ];
}

export const windowsTerminal: Terminal = {
  name: 'wt',
  label: 'Windows Terminal',
  variables: ['WT_SESSION'],
  detect: (env) => (env.WT_SESSION ? {} : undefined),
  isAvailable: async (host) => isInstalled('wt.exe', host),
  placements: () => ['right', 'left', 'up', 'down', 'tab', 'window'],

  async open(opening, host) {
    // Under WSL the pane starts in Windows, and has to come back in.
    const distribution = host.env.WSL_DISTRO_NAME;
    const inside: Opening = distribution
      ? { ...opening, cwd: '.', argv: ['wsl.exe', '-d', distribution, '-e', ...withoutQuotes(opening.argv)] }
      : opening;
    const args = commands(inside).flatMap((command, index) => [...(index > 0 ? [';'] : []), ...command.map(protect)]);
    await control(['wt.exe', ...args], host);
    const takesFocus = opening.placement === 'tab' || opening.placement === 'window';
    return opening.background && takesFocus ? [`Windows Terminal always focuses a new ${opening.placement}.`] : [];
  },
};
