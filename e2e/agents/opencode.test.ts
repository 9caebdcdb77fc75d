/** @module-tag slow */
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { locateSources } from '@support/read-session.ts';
import { buildOpenCode, createRealDatabase } from '@support/sessions/opencode.ts';
import { describe, expect, test } from 'vitest';
import { TURNS } from './contract.ts';
import { installedAgent } from './installed-agent.ts';
import { onlySession, turnsIn, typedResumeContract, WORDS, writeArchive } from './typed-resume.ts';

const LIMIT = { status: 429, headers: { 'retry-after-ms': '1' } };

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the real OpenCode', () => {
  typedResumeContract('opencode');

  test('starts with the prompt, reads the archive and calls Baton’s tools without asking, and records a usage limit', async () => {
    const { agent, baton, data, env, replies, open, requestWith, calls } = await installedAgent('opencode');
    const { folder, page } = writeArchive(data);
    replies.push(
      { toolCall: { name: 'read', input: { filePath: page } } },
      { toolCall: { name: 'baton_session_search', input: {} } },
      ...Array(20).fill(LIMIT),
    );
    const prompt = '- Handoff: "tides" $(touch x); `y`\n\n- Keep @src/tide.js as it is.';
    const mcp = { argv: [...baton, 'mcp'], tools: ['session_search'] };
    const tui = open({ opening: { kind: 'new', prompt, title: 'Tides' }, readableFolder: folder, mcp });
    const request = await requestWith('Found the Brest session');
    expect(request.messages).toContainEqual({ role: 'user', text: prompt });
    expect(request.text).toContain('Jitter is capped at 40 ms');

    const [call] = calls('mcp');
    expect(call.env).toMatchObject({ BATON_HOME: env.BATON_HOME, TMUX_PANE: tui.pane });
    expect(agent.caller(call.env)).toEqual({ id: undefined });
    await expect
      .poll(() => onlySession(agent).history.map(({ kind, reason, result }) => reason ?? result?.outcome ?? kind))
      .toEqual(['user', 'ok', 'ok', 'usage-limit']);
  });

  test('a written session is drawn, and is sent in order to the model that was asked for', async () => {
    const { agent, home, cwd, install, open, requestWith } = await installedAgent('opencode');
    const configFile = join(home, '.config/opencode/opencode.json');
    const config = JSON.parse(readFileSync(configFile, 'utf8'));
    config.provider.mock.models['mock-2'] = { limit: { context: 64_000, output: 4000 } };
    writeFileSync(configFile, JSON.stringify(config));

    const session = await agent.write({ title: 'Tide tables', cwd, turns: TURNS, model: 'mock/mock-2' }, install);
    const tui = open({ opening: { kind: 'resume', session }, model: 'mock/mock-2' });
    for (const { text } of TURNS.slice(1)) await tui.shows(text);
    expect(agent.openSessions()).toContainEqual({ id: session.id, pid: expect.any(Number) });
    await tui.type('Carry on');
    const request = await requestWith('Carry on');
    expect([turnsIn(request), request.model]).toEqual([TURNS, 'mock-2']);
    await expect
      .poll(() => onlySession(agent).live.map(({ text }) => text))
      .toEqual([...TURNS.map(({ text }) => text), 'Carry on', 'ok']);
    expect(onlySession(agent).meta).toMatchObject({
      title: 'Tide tables',
      model: 'mock/mock-2',
      contextWindow: 64_000,
    });
  });

  test('an import that fails after writing leaves nothing', async () => {
    const { agent, root, cwd, install } = await installedAgent('opencode');
    const path = join(root, 'failing-opencode');
    writeFileSync(path, `#!/bin/sh\n'${install.path}' "$@"\necho 'disk full' >&2\nexit 1\n`);
    chmodSync(path, 0o755);
    await expect(agent.write({ title: 'Tides', cwd, turns: TURNS }, { ...install, path })).rejects.toThrow('disk full');
    expect(locateSources(agent.reader)).toEqual([]);
  });

  test('after setup it has the tools and /handoff, also in a session that a builder made', async () => {
    const { agent, home, cwd, env, setUp, open, requestWith } = await installedAgent('opencode');
    setUp();
    createRealDatabase(env);
    const beats = [{ user: 'Run it' }, { run: 'npm test', output: '3 passed' }, { assistant: 'All is well.' }];
    const session = buildOpenCode(home, { id: 'built', cwd, startedAt: Date.now() - 60_000, beats });
    const tui = open({ opening: { kind: 'resume', session } });
    await tui.shows('All is well.');
    // It draws the session before it has loaded its commands, and sends an unknown one as text.
    tui.press('/handoff');
    await tui.shows('Hand this session off');
    tui.press(...Array('/handoff'.length).fill('BSpace'));
    await expect.poll(tui.screen).not.toMatch(/┃ {2}\/|Hand this session off/);
    await tui.type(`/handoff ${WORDS}`);
    const request = await requestWith('session_handoff');
    expect(request.messages.at(-1).text.split('\n\n')).toEqual([expect.stringContaining('session_handoff'), WORDS]);
    expect(request.toolNames).toContain('baton_session_search');
    expect(request.text).toContain('3 passed');
    expect(onlySession(agent).history.findLast(({ kind }) => kind === 'user').text).toBe(`/handoff ${WORDS}`);
  });
});
