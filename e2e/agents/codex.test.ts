/** @module-tag slow */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAgents } from '@baton/agents';
import { resumeHeadless } from '@support/agent-home.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { hostFor, locateSources, readSession, readSessionById } from '@support/read-session.ts';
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

  test('a headless question uses the login, not a key that only `codex exec` would bill', async () => {
    const { home, env, mock, install } = await installedAgent('codex');
    writeFileSync(join(home, '.codex/config.toml'), `openai_base_url = "${mock.url}/v1"\n`);
    writeFileSync(join(home, '.codex/auth.json'), JSON.stringify({ OPENAI_API_KEY: 'the-login' }));
    const agent = createAgents(hostFor(home, { ...env, CODEX_API_KEY: 'another' })).find(
      ({ name }) => name === 'codex',
    );
    await agent.headless({ prompt: 'Hello', signal: new AbortController().signal }, install);
    expect(mock.requests.at(-1).headers.authorization).toBe('Bearer the-login');
  });

  test('after setup it has the tools, the skills and, once trusted, the hook', async () => {
    const { agent, baton, setUp, answer, calls, open, write, requestWith } = await installedAgent('codex', [
      { toolCall: search },
    ]);
    // More bytes than Codex takes from a hook by default.
    const report = '潮汐表已经修好了。'.repeat(600);
    setUp();
    answer(
      'hook',
      JSON.stringify({
        hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext: report },
      }),
    );
    const tui = open({ opening: { kind: 'resume', session: await write(TURNS), prompt: '$handoff fix it' } });
    await tui.choose('Trust all and continue');
    await tui.choose('Always allow');

    const request = await requestWith('Found the Brest session');
    expect(request.text).toContain('session_handoff');
    expect(request.text).toMatch(/^- complete\b/m);
    expect(request.text).toContain(report);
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
