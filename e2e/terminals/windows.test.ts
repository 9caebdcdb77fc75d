/** @module-tag slow */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { focusPane, inspectPane, openInTerminal, TERMINALS } from '@baton/terminals';
import { lacksProgram } from '@support/needs.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createProbe } from './probe.ts';

function start(program, args, options) {
  const child = spawn(program, args, options);
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return child;
}

/** A display of this test's own. The windows on it end with it. */
async function setUpDisplay() {
  const probe = createProbe();
  const server = start('Xvfb', ['-displayfd', '1', '-noreset', '-nolisten', 'tcp', '-screen', '0', '1280x800x24'], {
    env: probe.env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  const env = { ...probe.env, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: '1' };
  return { probe, env, host: { env, platform: 'linux' } };
}

async function setUpKitty() {
  const { probe, env, host } = await setUpDisplay();
  const socket = `unix:${join(probe.home, 'kitty')}`;
  const options = ['allow_remote_control=socket-only', 'enabled_layouts=splits'].flatMap((each) => ['-o', each]);
  start('kitty', ['--config', 'NONE', ...options, '--listen-on', socket], { env, cwd: probe.home, stdio: 'ignore' });
  const kitty = (...args) => spawnSync('kitty', ['@', '--to', socket, ...args], { env, encoding: 'utf8' }).stdout;
  await expect.poll(() => kitty('ls')).toContain('"id": 1');
  const origin = { terminal: 'kitty', id: '1', server: socket };
  const open = (request) => openInTerminal({ ...probe.request, terminal: 'kitty', origin, ...request }, host);
  const tabs = () => JSON.parse(kitty('ls')).flatMap((osWindow) => osWindow.tabs);
  const active = () => {
    const [{ tabs }] = JSON.parse(kitty('ls'));
    const tab = tabs.find((each) => each.is_active_tab ?? each.is_active);
    return tab.windows.find((each) => each.is_active_window ?? each.is_active).id;
  };
  return { probe, host, origin, kitty, open, tabs, active };
}

describe.skipIf(lacksProgram('kitty') || lacksProgram('Xvfb'))('kitty', () => {
  it.each([
    ['right', false, { horizontal: true, one: 1, two: 2 }],
    ['left', false, { horizontal: true, one: 2, two: 1 }],
    ['down', true, { horizontal: false, one: 1, two: 2 }],
  ])('splits %s, with background %s', async (placement, background, pairs) => {
    const { probe, open, tabs, active } = await setUpKitty();
    expect((await open({ placement, background })).warnings).toEqual([]);
    await probe.arrived();
    expect(tabs()[0].layout_state.pairs).toMatchObject(pairs);
    expect(active()).toBe(background ? 1 : 2);
  });

  it('splits the calling pane after the user has moved on, and gives the focus back', async () => {
    const { probe, host, origin, kitty, open, tabs, active } = await setUpKitty();
    kitty('launch', '--location=vsplit');
    await open({ placement: 'down', background: true });
    await probe.arrived();
    expect(tabs()[0].layout_state.pairs).toMatchObject({ one: { horizontal: false, one: 1, two: 3 }, two: 2 });
    expect(active()).toBe(2);
    expect(await inspectPane(origin, host)).toEqual({ pid: tabs()[0].windows[0].pid, cwd: probe.home });
    expect(await focusPane(origin, host)).toBe(true);
    expect(active()).toBe(1);
    expect(await focusPane({ ...origin, id: '99' }, host)).toBe(false);
  });

  it.each([
    ['tab', 1],
    ['window', 2],
  ])('opens a %s', async (placement, osWindows) => {
    const { probe, kitty, open, tabs } = await setUpKitty();
    await open({ placement });
    await probe.arrived();
    expect(tabs()).toHaveLength(2);
    expect(JSON.parse(kitty('ls'))).toHaveLength(osWindows);
  });

  it("reads a hotkey's command as it was meant", () => {
    const { home, env } = createProbe();
    const hotkey = { letter: 'h', purpose: 'test', argv: ['/bin/echo', 'a $HOME'] };
    const { text } = TERMINALS.find(({ name }) => name === 'kitty').hotkeys([hotkey], { env, platform: 'linux' }, home);
    const run = `import os, sys; from kitty.options.utils import parse_key_action as parse
args = parse(sys.argv[-1]).args[2:]; os.execv(args[0], args)`;
    const { stdout } = spawnSync('kitty', ['+runpy', run, text.slice(text.indexOf('launch'))], {
      env,
      encoding: 'utf8',
    });
    expect(stdout).toBe('a $HOME --pane @active-kitty-window-id\n');
  });

  it('opens only windows without remote control', async () => {
    const { probe, host } = await setUpDisplay();
    const request = { ...probe.request, terminal: 'kitty' };
    await expect(openInTerminal({ ...request, placement: 'right' }, host)).rejects.toThrow('allow_remote_control');
    expect(await openInTerminal(request, host)).toEqual({ placement: 'window', warnings: [] });
    expect(await probe.arrived()).toHaveProperty('KITTY_WINDOW_ID');
  });
});

describe.skipIf(lacksProgram('xterm') || lacksProgram('Xvfb'))('xterm', () => {
  it("opens a window that does not take itself for the caller's pane", async () => {
    const { probe, env } = await setUpDisplay();
    const host = { env: { ...env, TMUX: `${probe.home}/tmux,1,0`, TMUX_PANE: '%1' }, platform: 'linux' };
    await openInTerminal({ ...probe.request, terminal: 'xterm' }, host);
    const inside = await probe.arrived();
    expect(inside).toHaveProperty('XTERM_VERSION');
    expect(inside).not.toHaveProperty('TMUX');
  });

  it('says why it cannot open', async () => {
    const { request, env } = createProbe();
    await expect(openInTerminal({ ...request, terminal: 'xterm' }, { env, platform: 'linux' })).rejects.toThrow(
      /no display[\s\S]*Run this in any terminal/,
    );
  });
});
