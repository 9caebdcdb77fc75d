import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { shellLine } from '@baton/session';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { availableTerminals, currentPane, focusPane } from '../src/index.ts';
import { inFolder, portableLine, throughLoginShell } from '../src/shared/shell.ts';
import { ARGV, standIn } from './stand-in.ts';

const LINE = `'/opt/my node' baton.js launch h_1 --home '/data;1'`;

const inPane = (cwd) => throughLoginShell(inFolder(ARGV, cwd));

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
      ['cli', ...create, '--pane-id', '2', '--cwd', cwd, '--', ...inPane(cwd)],
      ['cli', 'activate-pane', '--pane-id', focus],
    ]);
  });

  it('splits the calling pane while no pane has been focused', async () => {
    const { open, calls } = standIn(['wezterm'], { script: script.replace('5', 'null'), env: { WEZTERM_PANE: '2' } });
    await open({ terminal: 'wezterm', background: true });
    expect(calls().at(-1)).toEqual(['cli', 'activate-pane', '--pane-id', '2']);
  });

  it('focuses a pane', async () => {
    const { host, calls } = standIn(['wezterm']);
    expect(await focusPane({ terminal: 'wezterm', id: '4' }, host)).toBe(true);
    expect(calls()).toEqual([['cli', '--no-auto-start', 'activate-pane', '--pane-id', '4']]);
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

  it('comes back into WSL with a command that Windows leaves as it is', async () => {
    const { open, calls, cwd } = standIn(['wt.exe'], { env: { WSL_DISTRO_NAME: 'Debian' } });
    await open({ terminal: 'wt', placement: 'tab', argv: ['printf', '%s|', '"a"  *', '%PATH%'] });
    const [start, script] = [calls()[0].slice(7, -1), calls()[0].at(-1)];
    expect(start).toEqual(['wsl.exe', '-d', 'Debian', '-e', '/bin/sh', '-c']);
    expect(script).not.toMatch(/["%]/);
    const env = { HOME: cwd, PATH: '/usr/bin:/bin' };
    expect(execFileSync('/bin/sh', ['-c', script.replaceAll('\\;', ';')], { env, stdio: 'pipe' }).toString()).toBe(
      '"a"  *|%PATH%|',
    );
  });
});

describe('on Linux', () => {
  it.each(['tab', 'window'])('GNOME Terminal opens a %s', async (placement) => {
    const { open, calls, cwd } = standIn(['gnome-terminal']);
    await open({ terminal: 'gnome-terminal', placement });
    expect(calls()).toEqual([[`--${placement}`, `--working-directory=${cwd}`, '--', ...inPane(cwd)]]);
  });

  it('Ghostty opens a window', async () => {
    const { open, calls, cwd } = standIn(['ghostty']);
    await open({ terminal: 'ghostty' });
    await expect.poll(calls).toEqual([[`--working-directory=${cwd}`, '-e', ...inPane(cwd)]]);
  });
});

it.each([shellLine, portableLine])('%o quotes any arguments so that a shell reads them back', (quote) => {
  const word = fc.string({ unit: fc.constantFrom(...`a=~'"\\$\`;#*!{}() \n\té`) });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      const printed = execFileSync('/bin/sh', ['-c', quote(['printf', '%s\\0', ...words])], { env: {} });
      expect(printed.toString().split('\0').slice(0, -1)).toEqual(words);
    }),
    { seed: 1, numRuns: 40 },
  );
});
