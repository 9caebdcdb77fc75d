/** @module-tag slow */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { focusPane, openInTerminal } from '@baton/terminals';
import { findOnPath, lacksProgram } from '@support/needs.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createProbe } from './probe.ts';
import { startTmux } from './tmux-server.ts';

/** A zellij of this test's own. Its client runs inside tmux, which can read the screen. */
async function setUp() {
  const probe = createProbe();
  const config = join(probe.home, 'config.kdl');
  writeFileSync(config, 'show_startup_tips false\nshow_release_notes false\nsession_serialization false\n');
  const env = {
    ...probe.env,
    PATH: `${dirname(findOnPath('zellij'))}:${probe.env.PATH}`,
    TMPDIR: probe.home,
    ZELLIJ_SOCKET_DIR: join(probe.home, 'sockets'),
    ZELLIJ_CONFIG_FILE: config,
  };
  const zellij = (...args) => spawnSync('zellij', args, { env, encoding: 'utf8' }).stdout;
  const action = (...args) => zellij('--session', 'work', 'action', ...args);
  const tmux = startTmux({ env, cwd: probe.home });
  onTestFinished(() => void zellij('kill-session', 'work'));
  tmux.type(tmux.first, 'zellij --session work');
  await expect.poll(() => tmux.screen()).toContain('Tab #1');
  const focused = () => /terminal_(\d+)/.exec(action('list-clients'))?.[1];
  await expect.poll(focused).toBe('0');
  action('rename-pane', 'Origin');

  const origin = { terminal: 'zellij', id: '0', server: 'work' };
  const open = (request) =>
    openInTerminal({ ...probe.request, terminal: 'zellij', origin, ...request }, { env, platform: 'linux' });
  const find = (title) => {
    const lines = tmux.screen().split('\n');
    const top = lines.findIndex((line) => line.includes(`┌ ${title}`));
    return { top, left: lines[top]?.indexOf(`┌ ${title}`) };
  };
  const direction = () => {
    const [fresh, old] = [find('Probe'), find('Origin')];
    return { left: Math.sign(fresh.left - old.left), top: Math.sign(fresh.top - old.top) };
  };
  return { probe, env, origin, action, focused, open, direction };
}

describe.skipIf(lacksProgram('zellij') || lacksProgram('tmux'))('zellij', () => {
  it.each([
    ['right', false, { left: 1, top: 0 }],
    ['left', true, { left: -1, top: 0 }],
    ['down', true, { left: 0, top: 1 }],
    ['up', false, { left: 0, top: -1 }],
  ])('splits %s, with background %s', async (placement, background, expected) => {
    const { probe, focused, open, direction } = await setUp();
    expect((await open({ placement, background })).warnings).toEqual([]);
    const { ZELLIJ_PANE_ID } = await probe.arrived();
    await expect.poll(direction).toEqual(expected);
    expect(focused()).toBe(background ? '0' : ZELLIJ_PANE_ID);
  });

  it.each([true, false])('opens a tab, with background %s', async (background) => {
    const { probe, action, focused, open } = await setUp();
    await open({ placement: 'tab', background });
    const { ZELLIJ_PANE_ID } = await probe.arrived();
    expect(action('query-tab-names')).toBe('Tab #1\nProbe\n');
    await expect.poll(focused).toBe(background ? '0' : ZELLIJ_PANE_ID);
  });

  it('splits the calling pane after the user has moved to another tab', async () => {
    const { action, focused, open, direction } = await setUp();
    action('new-tab');
    await expect.poll(focused).toBe('1');
    expect((await open({ placement: 'down' })).warnings).toEqual([]);
    await expect.poll(direction).toEqual({ left: 0, top: 1 });
  });

  it('goes to a pane in another tab', async () => {
    const { env, origin, action, focused } = await setUp();
    action('new-tab');
    await expect.poll(focused).toBe('1');
    expect(await focusPane(origin, { env, platform: 'linux' })).toBe(true);
    expect(focused()).toBe('0');
  });

  it('splits the active pane when the calling one is gone', async () => {
    const { open, direction } = await setUp();
    const { warnings } = await open({ origin: { terminal: 'zellij', id: '99', server: 'work' } });
    expect(warnings).toEqual([expect.stringContaining('is gone')]);
    await expect.poll(direction).toEqual({ left: 1, top: 0 });
  });
});
