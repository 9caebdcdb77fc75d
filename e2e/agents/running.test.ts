/** @module-tag slow */
import { addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { lacksAgents } from '@support/needs.ts';
import { describe, expect, test } from 'vitest';
import { startTmux } from '../terminals/tmux-server.ts';
import { installedAgent } from './installed-agent.ts';

describe.skipIf(lacksAgents())('a session that Baton did not start', () => {
  test.for(['pi', 'gemini', 'opencode'])('shows as running for as long as %s is open', async (name) => {
    const world = await installedAgent(name, [{ text: 'High water is at noon.' }]);
    const earlier = addSession(world, 'pi');
    const { baton, api } = await openInProcess(world);
    async function running() {
      await baton.indexer.catchUp({ fullText: false });
      return (await api('GET', '/sessions?show=running')).sessions.map(({ id }) => id);
    }

    const prompt = 'When is high water?';
    const args = { pi: [prompt], gemini: ['-i', prompt], opencode: ['--prompt', prompt] }[name];
    const tmux = startTmux(world);
    const pane = tmux.run('new-window', '-c', world.cwd, '-P', '-F', '#{pane_id}', '--', world.install.path, ...args);
    await expect.poll(() => tmux.screen(pane)).toContain('High water is at noon.');
    await expect.poll(running).toHaveLength(1);
    expect(await running()).not.toContain(earlier.id);

    process.kill(-tmux.panes().find(({ id }) => id === pane).pid, 'SIGKILL');
    await expect.poll(running).toEqual([]);
  });
});
