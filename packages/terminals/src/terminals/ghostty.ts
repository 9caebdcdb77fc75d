import { messageOf, shellLine } from '@baton/session';
import { forEach, forFirst, hasApplication, tell } from '../shared/applescript.ts';
import { control, hasDisplay, isInstalled, startWindow } from '../shared/programs.ts';
import type { Host, Opening, Placement, Terminal } from '../terminal.ts';

const APP = { bundleId: 'com.mitchellh.ghostty', since: '1.3' };

const FOCUSED = 'focused terminal of selected tab of front window';
const TERMINALS = ['aWindow in windows', 'aTerminal in terminals of aWindow'];

function create(placement: Placement): string[] {
  if (placement === 'window') return ['new window with configuration newSettings'];
  if (placement === 'tab') return ['new tab in besideWindow with configuration newSettings'];
  return [
    `set newTerminal to split besideTerminal direction ${placement} with configuration newSettings`,
    'focus newTerminal',
  ];
}

const script = ({ placement, background }: Opening): string[] => [
  'set newSettings to new surface configuration',
  'set initial working directory of newSettings to startFolder',
  'set command of newSettings to commandLine',
  'if (count of windows) is 0 then',
  ...create('window'),
  'return',
  'end if',
  `set activeTerminal to ${FOCUSED}`,
  'set {besideWindow, besideTerminal} to {front window, activeTerminal}',
  ...forEach(TERMINALS, [
    'if id of aTerminal is paneId then set {besideWindow, besideTerminal} to {aWindow, aTerminal}',
  ]),
  ...create(placement),
  ...(background ? ['focus activeTerminal'] : []),
];

async function open(opening: Opening, host: Host): Promise<string[]> {
  const { argv, cwd, origin } = opening;
  const flags = [`--working-directory=${cwd}`, '-e', ...argv];
  if (host.platform !== 'darwin') {
    await startWindow(['ghostty', ...flags], cwd, host);
    return [];
  }
  try {
    await tell(
      APP,
      script(opening),
      { startFolder: cwd, commandLine: shellLine(argv), paneId: origin?.id ?? '' },
      host,
    );
    return [];
  } catch (error) {
    await control(['open', '-nb', APP.bundleId, '--args', ...flags], host);
    return [`Baton could not script Ghostty, so it opened a window: ${messageOf(error)}.`];
  }
}

export const ghostty: Terminal = {
  name: 'ghostty',
  label: 'Ghostty',
  variables: ['TERM_PROGRAM'],
  detect: (env) => (env.TERM_PROGRAM === 'ghostty' ? {} : undefined),
  isAvailable: async (host) => hasApplication('Ghostty', host) || (isInstalled('ghostty', host) && hasDisplay(host)),
  placements: ({ platform }) => (platform === 'darwin' ? ['right', 'left', 'up', 'down', 'tab', 'window'] : ['window']),
  open,
  focusedPane: (host) => tell(APP, [`return id of ${FOCUSED}`], {}, host).catch(() => undefined),

  // Its programs are not told their pane's id, so the pane is known by its device.
  async focus({ tty }, host) {
    if (host.platform !== 'darwin' || !tty) return false;
    const lines = forFirst(TERMINALS, 'tty of aTerminal is paneDevice', ['focus aTerminal']);
    return (await tell(APP, lines, { paneDevice: tty }, host)) === 'true';
  },
};
