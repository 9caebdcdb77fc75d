/** @module-tag slow */
import { join } from 'node:path';
import { AGENTS_DIR, lacksAgents, lacksProgram } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';
import { promptWith, userInTmux } from '../terminals/user.ts';

const TOOL_CALLS = {
  claude: (tool, input) => ({ name: `mcp__baton__${tool}`, input }),
  codex: (tool, input) => ({ name: 'exec', input: `text(await tools.mcp__baton__${tool}(${JSON.stringify(input)}))` }),
  pi: (tool, input) => ({ name: `mcp__baton__${tool}`, input }),
  gemini: (tool, input) => ({ name: `mcp_baton_${tool}`, input }),
  opencode: (tool, input) => ({ name: `baton_${tool}`, input }),
};

/** The permissions that a user would give when asked. Codex would also start its first turn before the server is up. */
const ARGS = {
  claude: ['--allowedTools=mcp__baton'],
  codex: [
    '--no-daemon',
    '-c',
    'mcp_servers.baton.required=true',
    '-c',
    'mcp_servers.baton.tools.session_handoff.approval_mode="approve"',
  ],
  pi: [],
  gemini: ['--allowed-tools', 'mcp_baton_session_search,mcp_baton_session_handoff'],
  opencode: [],
};

const READY = {
  claude: '❯',
  codex: 'for shortcuts',
  pi: 'mock-1',
  gemini: 'Type your message',
  opencode: 'Ask anything',
};

/** A user who has run `baton setup`. The model calls a tool when a user's latest message holds that tool's cue. */
async function afterSetup(agent, cues) {
  function reply({ messages, toolNames }) {
    const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    const said = turn.flatMap(({ role, text }) => (role === 'user' ? text : [])).join('\n');
    const [, [tool, input] = []] = Object.entries(cues).find(([cue]) => said.includes(cue)) ?? [];
    return tool && toolNames.length > 0 ? { toolCall: TOOL_CALLS[agent](tool, input) } : { text: 'All said.' };
  }
  const user = await userInTmux({ reply });
  const { world, tmux, sees } = user;
  await world.json(['setup', '--yes', '--hotkeys']);
  const pane = tmux.run(
    'new-window',
    '-c',
    world.cwd,
    '-P',
    '-F',
    '#{pane_id}',
    '--',
    'env',
    join(AGENTS_DIR, 'bin', agent),
    ...ARGS[agent],
  );
  /** Codex asks this once after setup. */
  const trustHook = (codex) => tmux.choose(codex, 'Trust all and continue');
  if (agent === 'codex') await trustHook(pane);
  await sees(pane, READY[agent]);

  return {
    ...user,
    trustHook,
    pane,
    /** An Enter that follows the text at once is taken for part of a paste. */
    async say(text, into = pane) {
      tmux.run('send-keys', '-t', into, '-l', '--', text);
      await sees(into, text.trim());
      tmux.press(into, 'End', 'Enter');
    },
    toolResultWith: (text) =>
      expect
        .poll(() => world.mock.requests.flatMap(({ messages }) => messages.filter(({ role }) => role === 'tool')))
        .toContainEqual({ role: 'tool', text: expect.stringContaining(text) }),
  };
}

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the real agents after `baton setup`', () => {
  it.each([
    ['claude', '/handoff'],
    ['codex', '$handoff'],
    ['pi', '/handoff'],
    ['gemini', '/handoff'],
    ['opencode', '/handoff'],
  ])('%s searches, and %s hands off its own session', async (agent, command) => {
    const words = '--to pi --split down Round the feet';
    const { world, tmux, pane, say, sees, newPane, toolResultWith, handoffs } = await afterSetup(agent, {
      'Look it up': ['session_search', { query: 'feet conversion' }],
      'Round the feet': ['session_handoff', { words }],
    });
    await say('Look it up');
    await toolResultWith('## Fix the feet conversion');
    await sees(pane, 'All said.');
    expect(world.mock.requests.at(-1).text).not.toContain('## Look it up');

    // Gemini CLI refuses a command until its turn, and the hook that follows it, have ended.
    const title = () => tmux.run('display-message', '-p', '-t', pane, '#{pane_title}');
    if (agent === 'gemini') await expect.poll(title).toContain('Ready');
    await say(`${command} ${words}`);
    const review = await newPane([tmux.first, pane]);
    await sees(review.id, 'Launching in');
    expect(review.focused).toBe(true);
    expect(tmux.screen(review.id)).toContain('Look it up');
    const [{ id, source }] = await handoffs();
    expect(source.agent).toBe(agent);

    // The child is marked as finished, and the agent's hook brings the report to its next turn.
    tmux.press(review.id, 'Enter');
    await promptWith(world, `Handoff: ${id}`);
    await world.json(['complete', id]);
    await say('Any news');
    await world.mock.waitFor(({ text }) => text.includes('Any news') && text.includes(`Report: ${id}`), 60_000);
  });

  it('Claude Code opens Codex in a split, keeps the focus, and gets its report', async () => {
    const { world, tmux, pane, say, sees, newPane, toolResultWith, trustHook } = await afterSetup('claude', {
      'Ask Codex': ['session_handoff', { goal: 'Check the tide table', agent: 'codex', split: 'right' }],
      'Wait for it': ['handoff_result', { wait: true }],
    });
    await say('Split off a check. Ask Codex');
    await toolResultWith('This session keeps running');
    const child = await newPane([tmux.first, pane]);
    expect(child.left).toBeGreaterThan(0);
    await sees(child.id, 'Launching in');
    await trustHook(child.id);
    await promptWith(world, 'Your task\nCheck the tide table');
    await sees(child.id, 'All said.');
    expect(tmux.panes().find(({ focused }) => focused).id).toBe(pane);

    await say('Wait for it');
    await say('/quit', child.id);
    await toolResultWith('from Codex session');
    await toolResultWith('The user closed it without marking it as completed');
  });

  it("pi's /handoff reviews in its own terminal, and gives that to the next agent", async () => {
    const { world, tmux, pane, say, sees } = await afterSetup('pi', {});
    await say('Measure the tide');
    await sees(pane, 'All said.');
    await say('/handoff Now round it --to claude');
    await sees(pane, 'Launching in');
    tmux.press(pane, 'Enter');
    expect(await promptWith(world, 'Now round it')).toContain('from pi session');
    expect(tmux.panes()).toHaveLength(2);
  });

  it("tmux's hotkeys pick, fork and hand off the session in the pane", async () => {
    const { world, tmux, pane, say, sees, newPane, handoffs } = await afterSetup('pi', {});
    await say('Measure the tide');
    await sees(pane, 'All said.');
    tmux.run('source-file', join(world.home, '.tmux.conf'));
    const client = await tmux.attach();

    client.press('C-b', 'B', 'p');
    await expect.poll(client.screen).toContain('Fix the feet conversion');
    client.press('Enter');
    await expect.poll(() => tmux.screen(pane)).toMatch(/baton:\w{6}/);
    // Until the popup has closed, it takes the keys.
    await expect.poll(client.screen).not.toContain('Fix the feet conversion');

    client.press('C-b', 'B', 'h');
    const review = await newPane([tmux.first, pane]);
    await sees(review.id, 'which agent');
    tmux.run('select-pane', '-t', pane);

    await expect.poll(client.screen).not.toContain('Opened');
    client.press('C-b', 'B', 'f');
    await sees((await newPane([tmux.first, pane, review.id])).id, 'Measure the tide');
    const source = { agent: 'pi', title: 'Measure the tide' };
    expect(await handoffs()).toMatchObject([
      { kind: 'fork', source },
      { kind: 'handoff', source },
    ]);
  });
});
