/** @module-tag slow */
import { addSession } from '@support/add-session.ts';
import { AGENTS, startHeadless } from '@support/agent-home.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startTmux } from '../terminals/tmux-server.ts';

const TYPED = 'Switch the fork to metric heights';
const PATIENTLY = { timeout: 120_000, interval: 1000 };

const reply = ({ text }) => ({ text: text.includes(TYPED) ? 'The fork says metres.' : 'Heights are in feet.' });

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('with the real agent', () => {
  it.each(['codex', 'gemini', 'opencode'])('a fork that %s names itself runs, and reports its work', async (agent) => {
    const world = await scratchWorld({ agents: true, reply });
    const source = await startHeadless({ agent, cwd: world.cwd, env: world.env, prompt: 'Which unit?' });
    const { id, command } = await world.json(['resume', source.id, '--fork']);
    const tmux = startTmux(world);
    const pane = tmux.run('new-window', '-P', '-F', '#{pane_id}', '--', ...command);
    const { pid } = tmux.panes().find((each) => each.id === pane);
    onTestFinished(() => void process.kill(-pid, 'SIGKILL'));
    const shows = (text) => expect.poll(() => tmux.screen(pane), PATIENTLY).toContain(text);
    await shows('Heights are in feet.');
    tmux.run('send-keys', '-t', pane, '-l', '--', TYPED);
    await shows(TYPED);
    tmux.press(pane, 'End', 'Enter');
    await shows('The fork says metres.');

    const handoff = async () => (await world.json(['handoffs', id])).handoffs[0];
    await expect.poll(handoff, PATIENTLY).toMatchObject({ child: { parentId: source.id, state: 'running' } });
    await world.json(['complete', id]);
    const { report } = await handoff();
    expect([report.includes(TYPED), report.includes('Which unit?')]).toEqual([true, false]);
  });

  it.each(AGENTS)('a session that was written for %s is taken out again when it refuses a flag', async (agent) => {
    const world = await scratchWorld({ agents: true });
    const source = addSession(world, agent === 'claude' ? 'pi' : 'claude');
    const { id } = await world.json(['resume', source.id, '--to', agent, '--', '--no-such-flag']);
    const sessionsIn = async (data) => (await world.json(['list'], { env: { BATON_HOME: data } })).total;
    expect(await sessionsIn(world.data)).toBe(2);

    expect((await world.baton(['launch', id])).code).toBe(1);
    expect((await world.json(['handoffs', id])).handoffs).toMatchObject([{ status: 'failed', childId: null }]);
    // An index that never saw it shows what is really in the agent's store.
    expect([await sessionsIn(world.data), await sessionsIn(`${world.data}-fresh`)]).toEqual([1, 1]);
  });
});
