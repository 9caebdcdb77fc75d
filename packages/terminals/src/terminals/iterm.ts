import { shellLine } from '@baton/session';
import { forEach, forFirst, hasApplication, scriptFor, tell } from '../shared/applescript.ts';
import { portableLine, throughLoginShell } from '../shared/shell.ts';
import type { Opening, Placement, Terminal } from '../terminal.ts';

const APP = { bundleId: 'com.googlecode.iterm2' };

const SESSIONS = ['aWindow in windows', 'aTab in tabs of aWindow', 'aSession in sessions of aTab'];
const IS_WANTED = 'unique id of aSession is paneId';
const PROFILE = 'with default profile command commandLine';

function create(placement: Placement): string[] {
  if (placement === 'window') return [`create window ${PROFILE}`];
  if (placement === 'tab') return [`tell besideWindow to create tab ${PROFILE}`];
  const way = placement === 'right' ? 'vertically' : 'horizontally';
  return [`tell besideSession to set newSession to (split ${way} ${PROFILE})`];
}

/** The window comes last, since loop variables count windows from the front. */
const select = (session: string, tab: string, window: string): string[] =>
  [session, tab, window].map((each) => `tell ${each} to select`);

function focusAfter({ placement, background }: Opening): string[] {
  if (background) return select('activeSession', 'activeTab', 'activeWindow');
  if (placement === 'window') return ['activate'];
  if (placement === 'tab') return ['tell besideWindow to select', 'activate'];
  return [...select('newSession', 'besideTab', 'besideWindow'), 'activate'];
}

const script = (opening: Opening): string[] => [
  'set activeWindow to current window',
  'if activeWindow is missing value then',
  ...create('window'),
  ...(opening.background ? [] : ['activate']),
  'return',
  'end if',
  'set activeTab to current tab of activeWindow',
  'set activeSession to current session of activeWindow',
  'set {besideWindow, besideTab, besideSession} to {activeWindow, activeTab, activeSession}',
  ...forEach(SESSIONS, [
    `if ${IS_WANTED} then set {besideWindow, besideTab, besideSession} to {window id (id of aWindow), aTab, aSession}`,
  ]),
  ...create(opening.placement),
  ...focusAfter(opening),
];

const HOTKEY_SCRIPT = scriptFor(
  APP,
  [
    'set besideSession to current session of current window',
    'set commandLine to commandLine & " --pane " & (unique id of besideSession)',
    ...create('down'),
    'tell newSession to select',
  ],
  ['commandLine'],
);

export const iterm: Terminal = {
  name: 'iterm',
  label: 'iTerm2',
  variables: ['TERM_PROGRAM', 'ITERM_SESSION_ID'],
  // The variable reads `w0t1p2:<unique id>`.
  detect: (env) => (env.TERM_PROGRAM === 'iTerm.app' ? { id: env.ITERM_SESSION_ID?.split(':')[1] } : undefined),
  isAvailable: async (host) => hasApplication('iTerm', host),
  placements: () => ['right', 'down', 'tab', 'window'],

  async open(opening, host) {
    await tell(
      APP,
      script(opening),
      { commandLine: portableLine(opening.argv), paneId: opening.origin?.id ?? '' },
      host,
    );
    return [];
  },

  async focus({ id = '' }, host) {
    const lines = forFirst(SESSIONS, IS_WANTED, [...select('aSession', 'aTab', 'aWindow'), 'activate']);
    return (await tell(APP, lines, { paneId: id }, host)) === 'true';
  },

  type(text, { id = '' }, host) {
    const lines = forFirst(SESSIONS, IS_WANTED, ['tell aSession to write text typedText newline false']);
    return tell(APP, lines, { typedText: text, paneId: id }, host);
  },

  hotkeys(hotkeys, host) {
    if (!hasApplication('iTerm', host)) return undefined;
    // A coprocess's output is typed into its session, so it must print nothing.
    const commands = hotkeys.map(({ purpose, argv }) => {
      const osascript = [
        'osascript',
        ...HOTKEY_SCRIPT.flatMap((line) => ['-e', line]),
        portableLine(throughLoginShell(argv)),
      ];
      return `# ${purpose}\n${shellLine(osascript)} >/dev/null`;
    });
    const usage = 'In Settings > Keys > Key Bindings, add a key with the action "Run Coprocess" for each command.';
    return { text: commands.join('\n'), usage };
  },
};
