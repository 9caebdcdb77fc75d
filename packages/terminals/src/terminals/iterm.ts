import { shellLine } from '@baton/session';
import { hasApplication, tell } from '../shared/applescript.ts';
import { inFolder } from '../shared/shell.ts';
import type { Opening, Placement, Terminal } from '../terminal.ts';

const PROFILE = 'with default profile command (item 1 of argv)';

/** Runs `statement` for the session whose id is the second argument. */
const forSession = (statement: string): string[] => [
  'repeat with aWindow in windows',
  'repeat with aTab in tabs of aWindow',
  'repeat with aSession in sessions of aTab',
  `if unique id of aSession is item 2 of argv then ${statement}`,
  'end repeat',
  'end repeat',
  'end repeat',
];

function create(placement: Placement): string {
  if (placement === 'window') return `create window ${PROFILE}`;
  if (placement === 'tab') return `tell current window to create tab ${PROFILE}`;
  return `tell origin to set fresh to (split ${placement === 'right' ? 'vertically' : 'horizontally'} ${PROFILE})\nselect fresh`;
}

const script = ({ placement, background }: Opening): string[] => [
  'if (count of windows) is 0 then',
  create('window'),
  'return',
  'end if',
  'set focusedBefore to {current window, current tab of current window, current session of current window}',
  'set origin to item 3 of focusedBefore',
  ...forSession('set origin to contents of aSession'),
  create(placement),
  ...(background ? ['repeat with part in focusedBefore', 'select contents of part', 'end repeat'] : ['activate']),
];

export const iterm: Terminal = {
  name: 'iterm',
  label: 'iTerm2',
  variables: ['TERM_PROGRAM', 'ITERM_SESSION_ID'],
  // The variable reads `w0t1p2:<unique id>`.
  detect: (env) => (env.TERM_PROGRAM === 'iTerm.app' ? { id: env.ITERM_SESSION_ID?.split(':')[1] } : undefined),
  isAvailable: async (host) => hasApplication('iTerm', host),
  placements: () => ['right', 'down', 'tab', 'window'],

  async open(opening, host) {
    const command = shellLine(inFolder(opening.argv, opening.cwd));
    await tell('iTerm2', script(opening), [command, opening.origin?.id ?? ''], host);
    return [];
  },

  type: (text, { id = '' }, host) =>
    tell('iTerm2', forSession('tell aSession to write text (item 1 of argv) newline no'), [text, id], host),

  hotkeys(hotkeys, host) {
    if (!hasApplication('iTerm', host)) return undefined;
    // A coprocess's output is typed into its session, so it must print nothing.
    const commands = hotkeys.map(({ purpose, argv }) => {
      const split = `tell application "iTerm2" to tell current session of current window to select (split horizontally with default profile command ((item 1 of argv) & " --pane " & unique id))`;
      const osascript = ['osascript', '-e', 'on run argv', '-e', split, '-e', 'end run', shellLine(argv)];
      return `# ${purpose}\n${shellLine(osascript)} >/dev/null`;
    });
    const usage = 'In Settings > Keys > Key Bindings, add a key with the action "Run Coprocess" for each command.';
    return { text: commands.join('\n'), usage };
  },
};
