/** @module-tag slow */
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { readSessionById } from '@support/read-session.ts';
import { describe, expect, test } from 'vitest';
import { agentContract, TURNS } from './contract.ts';
import { installedAgent } from './installed-agent.ts';

const search = { name: 'mcp__baton__session_search', input: {} };

/** pi on a session of its own, with Baton's extension installed. */
async function afterSetup(replies) {
  const pi = await installedAgent('pi', replies);
  pi.setUp();
  const session = await pi.write(TURNS);
  const mcp = { argv: [...pi.baton, 'mcp'], tools: [] };
  const tui = pi.open({ opening: { kind: 'resume', session }, model: 'mock/mock-1', mcp });
  await tui.shows('Use UTC everywhere.');
  return { ...pi, session, tui };
}

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the real pi', () => {
  agentContract('pi', {
    read: (path) => ({ name: 'read', input: { path } }),
    create: (path) => ({ name: 'write', input: { path, content: 'x' } }),
    search,
  });

  test('a prompt that starts with @ is not taken for a file', async () => {
    const { open, requestWith } = await installedAgent('pi');
    open({ opening: { kind: 'new', prompt: '@maria wants metres', title: '- Units' }, effort: 'high' });
    expect((await requestWith('@maria')).messages.at(-1).text.trim()).toBe('@maria wants metres');
  });

  test('after setup it has the tools, reports, Alt+O and /complete', async () => {
    const { agent, session, tui, answer, calls, requestWith } = await afterSetup([
      { toolCall: search },
      { text: 'Seen.' },
    ]);
    answer('hook', JSON.stringify({ context: 'The child fixed the flaky test.' }));
    answer('search', JSON.stringify({ results: [{ session: { ref: 'w4x8tn', agent: 'codex', title: 'Port list' } }] }));

    tui.press('M-o');
    await tui.shows('Search sessions');
    await tui.type('--ports');
    await tui.shows('Port list');
    tui.press('Enter');
    await tui.shows('baton:w4x8tn');
    await tui.type('has the ports');
    const request = await requestWith('Found the Brest session');
    expect(request.text).toContain('baton:w4x8tn has the ports');
    expect(request.text).toContain('The child fixed the flaky test.');
    expect(calls('search')[0].args).toEqual(['search', '--json', '--', '--ports']);
    expect(JSON.parse(calls('hook')[0].input)).toMatchObject({ kind: 'prompt', sessionId: session.id });
    const typed = readSessionById(agent.reader, session.id).history.filter(({ kind }) => kind === 'user');
    expect(typed.at(-1).text).toBe('baton:w4x8tn has the ports');

    await tui.shows('Seen.');
    answer('hook', JSON.stringify({ notice: 'Marked as completed.' }));
    await tui.type('/complete ');
    await tui.shows('Marked as completed.');
    expect(JSON.parse(calls('hook').at(-1).input)).toMatchObject({ name: 'complete', sessionId: session.id });
  });

  test('/handoff runs the next agent in pi’s place, and comes back only from a cancelled review', async () => {
    const { session, tui, baton, answer, calls, mock } = await afterSetup();
    const words = 'fix "it" $(now); --to codex';
    answer('handoff', JSON.stringify({ id: 'h_7k2m9q', status: 'draft', command: [...baton, 'launch', 'h_7k2m9q'] }));
    answer('handoffs', JSON.stringify({ handoffs: [{ status: 'draft' }] }));
    await tui.type(`/handoff ${words}`);
    await tui.shows('h_7k2m9q is kept as a draft');
    expect(calls('handoff')[0].args).toEqual([
      'handoff',
      `pi:${session.id}`,
      '--from-agent',
      '--json',
      '--words',
      words,
    ]);

    answer('handoffs', JSON.stringify({ handoffs: [{ status: 'completed' }] }));
    await tui.type('/handoff once more');
    await expect.poll(tui.isRunning).toBe(false);
    expect(calls('launch')).toHaveLength(2);
    expect(mock.requests).toEqual([]);
  });
});
