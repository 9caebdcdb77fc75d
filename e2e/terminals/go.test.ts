import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { lacksProgram } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startTmux } from './tmux-server.ts';

async function setUp() {
  const world = await scratchWorld();
  const { id } = addSession(world, 'claude');
  const tmux = startTmux({ env: world.env, cwd: world.cwd });
  /** Leaves the record that Claude Code keeps of an open session. */
  function runAs(pid) {
    mkdirSync(join(world.home, '.claude/sessions'), { recursive: true });
    writeFileSync(join(world.home, `.claude/sessions/${pid}.json`), JSON.stringify({ pid, sessionId: id }));
  }
  const go = async () => JSON.parse((await world.baton(['go', id, '--json'])).stdout);
  return { tmux, runAs, go };
}

describe.skipIf(lacksProgram('tmux'))('baton go', () => {
  it('brings the client to the pane of a session that Baton did not start', async () => {
    const { tmux, runAs, go } = await setUp();
    expect((await go()).error.code).toBe('not_running');
    await tmux.attach();
    const [pane, pid] = tmux.run('new-session', '-d', '-P', '-F', '#{pane_id} #{pane_pid}').split(' ');
    tmux.run('split-window', '-t', pane);
    tmux.run('new-window', '-a', '-t', tmux.run('display-message', '-p', '-t', pane, '#{window_id}'));
    runAs(Number(pid));

    expect(await go()).toEqual({ terminal: 'tmux', terminalId: null });
    expect(tmux.run('list-clients', '-F', '#{pane_id}')).toBe(pane);
  });

  it('is not misled by a program that only has the variables of a pane', async () => {
    const { tmux, runAs, go } = await setUp();
    const editor = spawn('/bin/sleep', ['60'], { env: tmux.inside() });
    onTestFinished(() => void editor.kill());
    runAs(editor.pid);
    expect((await go()).error.code).toBe('cannot_focus');
  });
});
