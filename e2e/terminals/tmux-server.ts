import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses } from '@baton/agents';
import { scratchFolder } from '@support/scratch.ts';
import { expect, onTestFinished } from 'vitest';

const MAX_PRESSES = 10;
const KEY_PATIENCE_MS = 3000;
const NUMBERS = ['left', 'top', 'pid'];
const FORMAT = {
  id: '#{pane_id}',
  window: '#{window_id}',
  focused: '#{&&:#{pane_active},#{window_active}}',
  left: '#{pane_left}',
  top: '#{pane_top}',
  pid: '#{pane_pid}',
};

function killTree(pid, processes) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has just ended.
  }
  for (const child of processes) if (child.parent === pid) killTree(child.pid, processes);
}

/** A tmux server of this test's own, with one shell in it. */
export function startTmux({ env, cwd, config = '/dev/null' }) {
  const socket = join(scratchFolder(), 'tmux');
  const run = (...args) =>
    execFileSync('tmux', ['-u', '-S', socket, '-f', config, ...args], { env: { SHELL: '/bin/sh', ...env } })
      .toString()
      .trimEnd();
  const first = run('new-session', '-d', '-x', '200', '-y', '50', '-c', cwd, '-P', '-F', '#{pane_id}', '/bin/sh');
  run('set-option', '-g', 'default-command', '/bin/sh');
  const serverPid = run('display-message', '-p', '#{pid}');
  // Agents go on writing to their home for a while after a hangup, and it is about to be removed.
  onTestFinished(() => killTree(Number(serverPid), listProcesses()));

  const describePane = (line) => {
    const values = line.split(' ');
    const pane = Object.fromEntries(Object.keys(FORMAT).map((key, index) => [key, values[index]]));
    for (const key of NUMBERS) pane[key] = Number(pane[key]);
    return { ...pane, focused: pane.focused === '1' };
  };

  const screen = (pane = first) => run('capture-pane', '-p', '-J', '-S', '-500', '-t', pane);

  /** Picks from an agent's numbered menu. Codex drops keys that come as a menu opens, so each one is checked. */
  async function choose(pane, option) {
    await expect.poll(() => screen(pane)).toContain(option);
    const marked = () =>
      screen(pane)
        .match(/[›❯●] \d\. .*/g)
        ?.at(-1) ?? '';
    for (let presses = 0; presses < MAX_PRESSES && !marked().includes(option); presses++) {
      const [before, deadline] = [marked(), Date.now() + KEY_PATIENCE_MS];
      run('send-keys', '-t', pane, 'Down');
      while (marked() === before && Date.now() < deadline) await sleep(50);
    }
    expect(marked()).toContain(option);
    run('send-keys', '-t', pane, 'Enter');
  }

  return {
    run,
    socket,
    first,
    /** The variables that a program in this pane has. */
    inside: (pane = first) => ({ TMUX: `${socket},${serverPid},0`, TMUX_PANE: pane }),
    panes: () => run('list-panes', '-a', '-F', Object.values(FORMAT).join(' ')).split('\n').map(describePane),
    screen,
    choose,
    press: (pane, ...keys) => run('send-keys', '-t', pane, ...keys),
    /** Key bindings and popups need a client. It runs in another tmux, which presses its keys. */
    async attach() {
      run('set-option', '-g', 'assume-paste-time', '0');
      const outer = startTmux({ env, cwd });
      outer.type(outer.first, `TMUX= exec tmux -u -S ${socket} attach`);
      await expect.poll(() => run('list-clients')).not.toBe('');
      return { press: (...keys) => outer.press(outer.first, ...keys), screen: () => outer.screen() };
    },
    type(pane, text) {
      run('send-keys', '-t', pane, '-l', '--', text);
      run('send-keys', '-t', pane, 'Enter');
    },
  };
}
