import { messageOf, shellLine } from '@baton/session';
import { hasApplication, tell } from '../shared/applescript.ts';
import { control, hasDisplay, isInstalled, startWindow } from '../shared/programs.ts';
import type { Host, Opening, Placement, Terminal } from '../terminal.ts';

const FOCUSED = 'focused terminal of selected tab of front window';

function create(placement: Placement): string {
  if (placement === 'window') return 'new window with configuration surface';
  if (placement === 'tab') return 'new tab in front window with configuration surface';
  return `set fresh to split origin direction ${placement} with configuration surface\nfocus fresh`;
}

const script = ({ placement, background }: Opening): string[] => [
  'set surface to new surface configuration',
  'set initial working directory of surface to item 1 of argv',
  'set command of surface to item 2 of argv',
  'if (count of windows) is 0 then',
  create('window'),
  'return',
  'end if',
  `set focusedBefore to ${FOCUSED}`,
  'set origin to focusedBefore',
  'repeat with candidate in terminals',
  'if id of candidate is item 3 of argv then set origin to contents of candidate',
  'end repeat',
  create(placement),
  ...(background ? ['focus focusedBefore'] : []),
];

async function open(opening: Opening, host: Host): Promise<string[]> {
  const { argv, cwd, origin } = opening;
  const flags = [`--working-directory=${cwd}`, '-e', ...argv];
  if (host.platform !== 'darwin') {
    await startWindow(['ghostty', ...flags], cwd, host);
    return [];
  }
  try {
    await tell('Ghostty', script(opening), [cwd, shellLine(argv), origin?.id ?? ''], host);
    return [];
  } catch (error) {
    await control(['open', '-na', 'Ghostty', '--args', ...flags], host);
    return [`Ghostty could not be scripted, which needs version 1.3, so Baton opened a window: ${messageOf(error)}`];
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
  focusedPane: (host) => tell('Ghostty', [`return id of ${FOCUSED}`], [], host).catch(() => undefined),
};
