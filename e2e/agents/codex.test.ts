/** @module-tag slow */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resumeHeadless } from '@support/agent-home.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { locateSources, readSession, readSessionById } from '@support/read-session.ts';
import { describe, expect, test } from 'vitest';
import { startTmux } from '../terminals/tmux-server.ts';
import { agentContract, TURNS } from './contract.ts';
import { installedAgent } from './installed-agent.ts';

const script = (tool, input) => ({ name: 'exec', input: `text(await tools.${tool}(${JSON.stringify(input)}));` });

const search = script('mcp__baton__session_search', {});

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the real Codex', () => {
  agentContract('codex', {
    read: (file) => script('exec_command', { cmd: `cat '${file}'` }),
    create: (file) => script('apply_patch', `*** Begin Patch\n*** Add File: ${file}\n+x\n*** End Patch\n`),
    search,
  });

  test('uses the model and effort, is seen to be open, and does not run a prompt that starts with !', async () => {
    const { agent, open, write, requestWith } = await installedAgent('codex');
    open({
      opening: { kind: 'resume', session: await write(TURNS), prompt: '!echo not a command' },
      model: 'gpt-6.2-sol',
      effort: 'high',
    });
    const { body } = await requestWith('!echo not a command');
    expect(body).toMatchObject({ model: 'gpt-6.2-sol', reasoning: { effort: 'high' } });
    const [{ id }] = locateSources(agent.reader);
    expect(agent.openSessions()).toContainEqual({ id, pid: expect.any(Number) });
  });

  test('a session written for an old version resumes, and keeps its keys when Codex migrates it', async () => {
    const { agent, install, cwd, env, mock } = await installedAgent('codex');
    const { id } = await agent.write({ title: 'Tide tables', cwd, turns: TURNS }, { ...install, help: '' });
    await resumeHeadless({ agent: 'codex', id, cwd, env, prompt: 'Go on' });
    expect(mock.requests[0].messages).toEqual(expect.arrayContaining(TURNS));

    const before = readSessionById(agent.reader, id);
    execFileSync(install.path, ['migrate-rollouts', '--apply'], { cwd, env, stdio: 'ignore' });
    const after = readSessionById(agent.reader, id);
    expect(after.source.stamp).not.toBe(before.source.stamp);
    expect([...after.messages.keys()]).toEqual([...before.messages.keys()]);
  });

  test('a written session is in the picker, under its title', async () => {
    const { install, cwd, env, write } = await installedAgent('codex');
    await write(TURNS);
    const tmux = startTmux({ env, cwd });
    tmux.type(tmux.first, `exec '${install.path}' resume --no-daemon`);
    await expect.poll(() => tmux.screen()).toContain('Tide tables');
  });

  test('after setup it has the tools, the skills and, once trusted, the hook', async () => {
    const { agent, baton, setUp, answer, calls, open, write, requestWith } = await installedAgent('codex', [
      { toolCall: search },
    ]);
    setUp();
    answer(
      'hook',
      JSON.stringify({
        hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext: 'The child fixed the flaky test.' },
      }),
    );
    const tui = open({ opening: { kind: 'resume', session: await write(TURNS), prompt: '$handoff fix it' } });
    await tui.choose('Trust all and continue');
    await tui.choose('Always allow');

    const request = await requestWith('Found the Brest session');
    expect(request.text).toContain('session_handoff');
    expect(request.text).toMatch(/^- complete\b/m);
    expect(request.text).toContain('The child fixed the flaky test.');
    const [source] = locateSources(agent.reader);
    expect(JSON.parse(calls('hook')[0].input).session_id).toBe(source.id);
    const typed = readSession(agent.reader, source).history.filter(({ kind }) => kind === 'user');
    expect(typed.at(-1)).toMatchObject({ text: '$handoff fix it', baton: 'command' });

    // Codex has meanwhile written both answers into the file that Baton edited.
    const [server] = agent.setup(baton);
    const config = readFileSync(server.file, 'utf8');
    expect(config).toContain('approval_mode');
    expect(server.add(config)).toBe(config);
    expect(server.remove(config)).toContain('trusted_hash');
    expect(server.remove(config)).not.toContain('mcp_servers.baton');
  });
});
