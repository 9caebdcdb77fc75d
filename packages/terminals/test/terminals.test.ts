import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellLine } from '@baton/session';
import { scratchFolder } from '@support/scratch.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { availableTerminals, capturePane, currentPane, openInTerminal } from '../src/index.ts';

const ARGV = ['/opt/my node', 'baton.js', 'launch', 'h_1', '--home', '/data;1'];
const LINE = `'/opt/my node' baton.js launch h_1 --home '/data;1'`;

/** Programs that cannot run here are replaced by one that records its arguments, then runs `script`. */
function standIn(programs, { platform = 'linux', env = {}, script = '' } = {}) {
  const folder = scratchFolder();
  const log = join(folder, 'calls');
  const source = `#!/bin/sh\nprintf '%s\\0' "$@" >> '${log}'; printf '\\1' >> '${log}'\n${script}`;
  for (const program of programs) writeFileSync(join(folder, program), source, { mode: 0o755 });
  const host = { env: { PATH: folder, DISPLAY: 'stand-in', ...env }, platform };
  return {
    cwd: folder,
    host,
    open: (request) =>
      openInTerminal({ argv: ARGV, cwd: folder, title: 'T', background: false, keepOpen: false, ...request }, host),
    calls: () =>
      readFileSync(log, 'utf8')
        .split('\x01')
        .slice(0, -1)
        .map((call) => call.split('\0').slice(0, -1)),
  };
}

describe('detection', () => {
  it.each([
    [{ TMUX: '/tmp/a,b/s,12,0', TMUX_PANE: '%3', KITTY_WINDOW_ID: '1' }, ['tmux', '%3', '/tmp/a,b/s']],
    [{ ZELLIJ_SESSION_NAME: 'work', ZELLIJ_PANE_ID: '2', TERM_PROGRAM: 'ghostty' }, ['zellij', '2', 'work']],
    [{ KITTY_WINDOW_ID: '4', KITTY_LISTEN_ON: 'unix:/k' }, ['kitty', '4', 'unix:/k']],
    [{ WEZTERM_PANE: '0', WEZTERM_UNIX_SOCKET: '/w' }, ['wezterm', '0', '/w']],
    [{ TERM_PROGRAM: 'ghostty' }, ['ghostty']],
    [{ TERM_PROGRAM: 'iTerm.app', ITERM_SESSION_ID: 'w0t1p2:AB-12' }, ['iterm', 'AB-12']],
    [{ TERM_PROGRAM: 'Apple_Terminal' }, ['terminal']],
    [{ WT_SESSION: 'x' }, ['wt']],
    [{ GNOME_TERMINAL_SCREEN: '/s/1', GNOME_TERMINAL_SERVICE: ':1.9' }, ['gnome-terminal', '/s/1', ':1.9']],
    [{ XTERM_VERSION: 'XTerm(379)' }, ['xterm']],
  ])('reads %j', (env, [terminal, id, server]) => {
    expect(currentPane({ env, platform: 'linux' })).toEqual({ terminal, id, server });
  });

  it('does not guess', () => {
    expect(currentPane({ env: { TERM: 'xterm', TERM_PROGRAM: 'vscode' }, platform: 'linux' })).toBeUndefined();
  });

  it('offers only what is installed, with what it can do', async () => {
    expect(await availableTerminals(standIn(['ghostty', 'xterm']).host)).toEqual([
      { name: 'ghostty', label: 'Ghostty', placements: ['window'] },
      { name: 'xterm', label: 'xterm', placements: ['window'] },
    ]);
  });

  it('refuses what a terminal cannot do', async () => {
    const { open, cwd } = standIn([]);
    await expect(open({ terminal: 'iterm', placement: 'up' })).rejects.toThrow('It can do: right, down, tab, window');
    await expect(open({ terminal: 'konsole' })).rejects.toMatchObject({ kind: 'usage', code: 'unknown_terminal' });
    await expect(open({ terminal: 'xterm', cwd: join(cwd, 'gone') })).rejects.toMatchObject({ code: 'folder_missing' });
    await expect(open({ terminal: 'gnome-terminal' })).rejects.toThrow(
      `gnome-terminal is not installed, or not on PATH.\nRun this in any terminal: ${LINE}`,
    );
  });
});

describe('WezTerm', () => {
  const script = `case "$3" in
    list-clients) echo '[{"focused_pane_id": 5}]';;
    list) echo '[{"pane_id": 2, "cwd": "file://host/100%/a%20b"}]';;
    *) echo 9;; esac`;

  it.each([
    ['right', false, ['split-pane', '--right'], '9'],
    ['left', false, ['split-pane', '--left'], '9'],
    ['up', true, ['split-pane', '--top'], '5'],
    ['down', true, ['split-pane', '--bottom'], '5'],
    ['tab', false, ['spawn'], '9'],
    ['window', false, ['spawn', '--new-window'], '9'],
  ])('opens %s, with background %s', async (placement, background, create, focus) => {
    const { open, calls, cwd } = standIn(['wezterm'], { script, env: { WEZTERM_PANE: '2' } });
    await open({ terminal: 'wezterm', placement, background });
    expect(calls().slice(-2)).toEqual([
      ['cli', ...create, '--pane-id', '2', '--cwd', cwd, '--', ...ARGV],
      ['cli', 'activate-pane', '--pane-id', focus],
    ]);
  });

  it('splits the focused pane when the calling one is gone', async () => {
    const { open, calls } = standIn(['wezterm'], { script, env: { WEZTERM_PANE: '3' } });
    expect((await open({ terminal: 'wezterm' })).warnings).toHaveLength(1);
    expect(calls().at(-2).slice(0, 5)).toEqual(['cli', 'split-pane', '--right', '--pane-id', '5']);
  });
});

describe('Windows Terminal', () => {
  const command = ['/opt/my node', 'baton.js', 'launch', 'h_1', '--home', '/data\\;1'];

  it.each([
    ['right', true, ['0', 'split-pane', '-V'], [';', 'move-focus', 'left']],
    ['down', false, ['0', 'split-pane', '-H'], []],
    ['left', false, ['0', 'split-pane', '-V'], [';', 'swap-pane', 'left']],
    ['up', true, ['0', 'split-pane', '-H'], [';', 'swap-pane', 'up', ';', 'move-focus', 'down']],
    ['tab', false, ['0', 'new-tab'], []],
    ['window', false, ['-1', 'new-tab'], []],
  ])('opens %s, with background %s', async (placement, background, before, after) => {
    const { open, calls, cwd } = standIn(['wt.exe'], { platform: 'win32' });
    await open({ terminal: 'wt', placement, background, keepOpen: true });
    const start = ['--title', 'T', '-d', cwd, 'cmd.exe', '/k', 'call', ...command];
    expect(calls()).toEqual([['-w', ...before, ...start, ...after]]);
  });

  it('quotes the command to run by hand for Windows', async () => {
    const { open } = standIn([], { platform: 'win32' });
    await expect(open({ terminal: 'wt', argv: ['C:\\Program Files\\node.exe', 'launch'] })).rejects.toThrow(
      'Command Prompt: "C:\\Program Files\\node.exe" launch',
    );
  });

  it('comes back into WSL', async () => {
    const { open, calls, cwd } = standIn(['wt.exe'], { env: { WSL_DISTRO_NAME: 'Debian' } });
    await open({ terminal: 'wt', placement: 'tab' });
    expect(calls()[0].slice(7)).toEqual(['wsl.exe', '-d', 'Debian', '--cd', cwd, '-e', ...command]);
  });
});

describe('on macOS', () => {
  const onMac = (options) => standIn(['osascript', 'open'], { platform: 'darwin', ...options });
  const inFolder = (cwd) => `/bin/sh -c 'cd -- "$0" && exec "$@"' ${cwd} ${LINE}`;

  it.each([
    ['left', 'split origin direction left with configuration surface'],
    ['up', 'split origin direction up with configuration surface'],
    ['tab', 'new tab in front window with configuration surface'],
  ])('Ghostty opens %s beside the pane that had the focus at the request', async (placement, line) => {
    const { open, calls, cwd, host } = onMac({ env: { TERM_PROGRAM: 'ghostty' }, script: 'echo ID-7' });
    await open({ terminal: 'ghostty', placement, background: true, origin: await capturePane(host) });
    expect(calls()[1]).toEqual(['-e', expect.stringContaining(line), cwd, LINE, 'ID-7']);
    expect(calls()[1][1]).toMatch(/^on run argv\ntell application "Ghostty"\n[\s\S]*focus focusedBefore\nend tell/);
  });

  it('Ghostty opens a window when it cannot be scripted', async () => {
    const { open, calls, cwd } = onMac({ script: '[ "$1" = -na ]' });
    expect((await open({ terminal: 'ghostty' })).warnings).toEqual([expect.stringContaining('1.3')]);
    expect(calls()[1]).toEqual(['-na', 'Ghostty', '--args', `--working-directory=${cwd}`, '-e', ...ARGV]);
  });

  it.each([
    ['right', 'split vertically with default profile command (item 1 of argv)'],
    ['down', 'split horizontally with default profile command (item 1 of argv)'],
    ['tab', 'tell current window to create tab with default profile command (item 1 of argv)'],
  ])('iTerm2 opens %s', async (placement, line) => {
    const { open, calls, cwd } = onMac();
    await open({ terminal: 'iterm', placement, origin: { terminal: 'iterm', id: 'AB-12' } });
    expect(calls()).toEqual([['-e', expect.stringContaining(line), inFolder(cwd), 'AB-12']]);
  });

  it.each([true, false])('Terminal.app opens a window, with background %s', async (background) => {
    const { open, calls, cwd } = onMac();
    await open({ terminal: 'terminal', background });
    const script = `do script (item 1 of argv)\n${background ? '' : 'activate\n'}end tell`;
    expect(calls()).toEqual([['-e', expect.stringContaining(script), `exec ${inFolder(cwd)}`]]);
  });

  it('explains a refused permission', async () => {
    const { open } = onMac({ script: 'echo "Not authorized (-1743)" >&2; exit 1' });
    await expect(open({ terminal: 'iterm' })).rejects.toThrow('Privacy & Security > Automation');
  });
});

describe('on Linux', () => {
  it.each(['tab', 'window'])('GNOME Terminal opens a %s', async (placement) => {
    const { open, calls, cwd } = standIn(['gnome-terminal']);
    await open({ terminal: 'gnome-terminal', placement });
    expect(calls()).toEqual([[`--${placement}`, `--working-directory=${cwd}`, '--', ...ARGV]]);
  });

  it('Ghostty opens a window', async () => {
    const { open, calls, cwd } = standIn(['ghostty']);
    await open({ terminal: 'ghostty' });
    await expect.poll(calls).toEqual([[`--working-directory=${cwd}`, '-e', ...ARGV]]);
  });
});

it('quotes any arguments so that a shell reads them back', () => {
  const word = fc.string({ unit: fc.constantFrom(...`a=~'"\\$\`;#*!{}() \n\té`) });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const printed = execFileSync('/bin/sh', ['-c', shellLine(['printf', '%s\\0', ...words])], { env: {} });
      expect(printed.toString().split('\0').slice(0, -1)).toEqual(words);
    }),
    { seed: 1, numRuns: 40 },
  );
});
