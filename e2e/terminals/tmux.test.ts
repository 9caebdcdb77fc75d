import { availableTerminals, currentPane, inspectPane, openInTerminal } from '@baton/terminals';
import { lacksProgram } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';
import { createProbe } from './probe.ts';
import { startTmux } from './tmux-server.ts';

function setUp() {
  const probe = createProbe();
  const tmux = startTmux({ env: probe.env, cwd: probe.home });
  const origin = currentPane({ env: tmux.inside(), platform: 'linux' });
  // As from the dashboard: a process outside tmux, which knows the pane only from what was stored.
  const host = { env: probe.env, platform: 'linux' };
  const open = (request) => openInTerminal({ ...probe.request, terminal: 'tmux', origin, ...request }, host);
  const pane = (id) => tmux.panes().find((each) => each.id === id);
  const arrived = async () => pane((await probe.arrived()).TMUX_PANE);
  return { probe, tmux, origin, host, open, pane, arrived };
}

describe.skipIf(lacksProgram('tmux'))('tmux', () => {
  it.each([
    ['right', { left: 1, top: 0 }],
    ['left', { left: -1, top: 0 }],
    ['down', { left: 0, top: 1 }],
    ['up', { left: 0, top: -1 }],
  ])('splits %s and takes the focus', async (placement, direction) => {
    const { tmux, open, pane, arrived } = setUp();
    expect(await open({ placement })).toEqual({ placement, warnings: [] });
    const [fresh, old] = [await arrived(), pane(tmux.first)];
    expect({ left: Math.sign(fresh.left - old.left), top: Math.sign(fresh.top - old.top) }).toEqual(direction);
    expect(fresh.focused).toBe(true);
  });

  it.each([true, false])('opens a tab, with background %s', async (background) => {
    const { tmux, open, pane, arrived } = setUp();
    await open({ placement: 'tab', background, title: 'a #{b} #(c);' });
    const fresh = await arrived();
    expect(fresh.window).not.toBe(pane(tmux.first).window);
    expect(fresh.focused).toBe(!background);
    expect(tmux.run('display-message', '-p', '-t', fresh.id, '#{window_name}')).toBe('a #{b} #(c);');
  });

  it.each([true, false])(
    'splits the calling pane after the user has moved on, with background %s',
    async (background) => {
      const { tmux, open, pane, arrived } = setUp();
      const elsewhere = tmux.run('new-window', '-P', '-F', '#{pane_id}');
      await open({ background });
      const fresh = await arrived();
      expect(fresh.window).toBe(pane(tmux.first).window);
      expect(tmux.panes().find(({ focused }) => focused).id).toBe(background ? elsewhere : fresh.id);
    },
  );

  it('replaces the calling pane', async () => {
    const { tmux, open, arrived } = setUp();
    const [before] = tmux.panes();
    await open({ placement: 'replace' });
    expect((await arrived()).pid).not.toBe(before.pid);
    expect(tmux.panes().map(({ id }) => id)).toEqual([tmux.first]);
  });

  it.each(['down', 'replace'])('splits the active pane when the one to %s is gone', async (placement) => {
    const { tmux, open, pane, arrived } = setUp();
    const active = pane(tmux.run('new-window', '-P', '-F', '#{pane_id}'));
    tmux.run('kill-pane', '-t', tmux.first);
    expect((await open({ placement })).warnings[0]).toContain('is gone');
    expect((await arrived()).window).toBe(active.window);
    expect(pane(active.id).pid).toBe(active.pid);
  });

  it('leaves a shell in the folder when the command ends', async () => {
    const { probe, tmux, origin, host, open, arrived } = setUp();
    await open({});
    const { id, pid } = await arrived();
    tmux.type(id, 'echo $((6 * 7))');
    await expect.poll(() => tmux.screen(id)).toContain('42');
    expect(await inspectPane({ ...origin, id }, host)).toEqual({ pid, cwd: probe.request.cwd });
  });

  it('is offered only while its server runs, and says what to run when it cannot open', async () => {
    const { probe, origin, host, open } = setUp();
    const names = async (pane) => (await availableTerminals(host, pane)).map(({ name }) => name);
    const dead = { ...origin, server: `${probe.home}/no-server` };
    expect(await names(origin)).toContain('tmux');
    expect(await names(dead)).not.toContain('tmux');
    await expect(open({ origin: dead, argv: ['/opt/my node', 'launch', 'h_1'] })).rejects.toMatchObject({
      code: 'terminal_failed',
      message: expect.stringMatching(/^Could not open tmux: .*no-server.*\n.*: '\/opt\/my node' launch h_1$/),
    });
  });
});
