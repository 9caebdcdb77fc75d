/** @module-tag slow */
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startHeadless } from '@support/agent-home.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { readSessionById } from '@support/read-session.ts';
import { buildGemini } from '@support/sessions/gemini.ts';
import { hashFile } from '@support/world.ts';
import { describe, expect, test } from 'vitest';
import { TURNS } from './contract.ts';
import { installedAgent } from './installed-agent.ts';
import { onlySession, turnsIn, typedResumeContract, WORDS, writeArchive } from './typed-resume.ts';

const DAILY_QUOTA = {
  status: 429,
  error: {
    details: [{ '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId: 'RequestsPerDay' }] }],
  },
};

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the real Gemini CLI', () => {
  typedResumeContract('gemini');

  test('starts with the prompt unchanged, reads the archive without asking, and records a usage limit', async () => {
    const { agent, cwd, data, replies, open, requestWith } = await installedAgent('gemini');
    const { folder, page } = writeArchive(data);
    writeFileSync(join(cwd, 'tide.js'), 'This file must not be attached');
    replies.push({ toolCall: { name: 'read_file', input: { file_path: page } } }, DAILY_QUOTA);

    const prompt = `# Handoff: "tides" $(touch x)\n\n- Keep @tide.js as it is; ask a@nowhere.example\n${'long '.repeat(500)}`;
    const tui = open({ opening: { kind: 'new', prompt, title: 'Tides' }, readableFolder: folder });
    const request = await requestWith('Jitter is capped at 40 ms');
    expect(request.body.contents[0].parts).toContainEqual({ text: prompt });
    expect(request.text).not.toContain('must not be attached');
    expect(agent.openSessions()).toContainEqual({ id: tui.command.sessionId, pid: expect.any(Number) });

    // Nothing is written until this question is answered.
    await tui.shows('Stop');
    tui.press('2');
    await expect
      .poll(() => readSessionById(agent.reader, tui.command.sessionId).history)
      .toMatchObject([{ kind: 'user', text: prompt }, { result: { outcome: 'ok' } }, { reason: 'usage-limit' }]);
  });

  test('a written session survives two more starts, is drawn, and is sent in order', async () => {
    const { agent, home, cwd, env, write, open, requestWith } = await installedAgent('gemini');
    const settingsFile = join(home, '.gemini/settings.json');
    const settings = JSON.parse(readFileSync(settingsFile, 'utf8'));
    delete settings.general.sessionRetention;
    writeFileSync(settingsFile, JSON.stringify(settings));

    const slash = [
      { role: 'user', text: '/src/tide.js is the file' },
      { role: 'assistant', text: 'Noted.' },
    ];
    const session = await write([...TURNS, ...slash]);
    const before = hashFile(session.file);
    for (const prompt of ['One', 'Two'])
      expect(await startHeadless({ agent: 'gemini', cwd, env, prompt })).toMatchObject({ code: 0 });
    expect(hashFile(session.file)).toBe(before);

    const tui = open({ opening: { kind: 'resume', session }, model: 'gemini-2.5-flash' });
    for (const { text } of TURNS.slice(1)) await tui.shows(text);
    await tui.type('Carry on');
    const request = await requestWith('Carry on');
    expect([turnsIn(request), request.model]).toEqual([TURNS, 'gemini-2.5-flash']);
    expect(request.text).toContain(slash[0].text);
    await expect
      .poll(() =>
        readSessionById(agent.reader, session.id)
          .live.slice(TURNS.length)
          .map(({ text }) => text),
      )
      .toEqual([slash[0].text, 'Noted.', 'Carry on', 'ok']);
  });

  test('after /compress, each turn is in history once', async () => {
    const snapshot = { text: '<state_snapshot>Ports are listed.</state_snapshot>' };
    const { agent, home, cwd, open } = await installedAgent('gemini', [snapshot, snapshot]);
    const beats = [
      { user: 'List the ports' },
      { read: 'ports.csv', content: 'Brest,48.38,-4.49\n'.repeat(5000) },
      { assistant: 'Listed.' },
      { user: 'Run the tests' },
      { run: 'npm test', output: '3 passed' },
      { assistant: 'All is well.' },
    ];
    const session = buildGemini(home, { id: randomUUID(), cwd, startedAt: Date.now() - 60_000, beats });
    const tui = open({ opening: { kind: 'resume', session } });
    await tui.shows('All is well.');
    await tui.type('/compress');
    await tui.shows('compressed');
    const { history, live } = readSessionById(agent.reader, session.id);
    expect([history, live].map((view) => view.map(({ n }) => n))).toEqual([
      [1, 2, 3, 4, 5, 6, 7],
      [7, 4, 5, 6],
    ]);
  });

  test('after setup it has the tools, /handoff and the hook for reports', async () => {
    const search = { toolCall: { name: 'mcp_baton_session_search', input: {} } };
    const { agent, data, env, setUp, open, requestWith, answer, calls } = await installedAgent('gemini', [
      search,
      { text: 'Ready.' },
    ]);
    setUp();
    const additionalContext = 'The child fixed the flaky test.';
    answer('hook', JSON.stringify({ hookSpecificOutput: { hookEventName: 'BeforeAgent', additionalContext } }));
    const tui = open({
      opening: { kind: 'new', prompt: 'Hello', title: 'Tides' },
      readableFolder: writeArchive(data).folder,
      extraArgs: ['--yolo'],
    });
    await tui.shows('Ready.');
    // It refuses a command until the hooks at the end of the turn have run.
    await expect.poll(tui.title).toContain('Ready');
    await tui.type(`/handoff ${WORDS}`);
    const request = await requestWith(`<words>${WORDS}</words>`);
    expect(request.text).toContain('Found the Brest session');
    expect(calls('mcp')[0].env).toMatchObject({ BATON_HOME: env.BATON_HOME, TMUX_PANE: tui.pane });
    expect(agent.caller(calls('mcp')[0].env)).toEqual({ id: undefined });
    expect(request.text).toContain(additionalContext);
    expect(JSON.parse(calls('hook')[0].input).session_id).toBe(tui.command.sessionId);
    const typed = onlySession(agent).history.filter(({ kind }) => kind === 'user');
    expect(typed.map(({ text }) => text)).toEqual(['Hello', `/handoff ${WORDS}`]);
  });
});
