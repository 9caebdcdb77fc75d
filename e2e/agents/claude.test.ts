/** @module-tag slow */
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startHeadless } from '@support/agent-home.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { locateSources, readSessionById } from '@support/read-session.ts';
import { hashFile } from '@support/world.ts';
import { describe, expect, test } from 'vitest';
import { TURNS } from './contract.ts';
import { installedAgent } from './installed-agent.ts';

/** The mode that asks about everything that is not allowed. */
const MANUAL = ['--permission-mode', 'manual'];

const toolResults = ({ messages }) => messages.filter(({ role }) => role === 'tool').map(({ text }) => text);

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the real Claude Code', () => {
  test('draws a written session, and sends its turns in order before the prompt', async () => {
    const { agent, write, open, requestWith } = await installedAgent('claude');
    const session = await write(TURNS);
    const prompt = '# Handoff: carry on';
    const tui = open({ opening: { kind: 'resume', session, prompt } });

    const { messages } = await requestWith(prompt);
    expect(messages.filter(({ role }) => role !== 'system')).toEqual(
      [...TURNS, { role: 'user', text: prompt }].map(({ role, text }) => ({
        role,
        text: expect.stringContaining(text),
      })),
    );
    await expect.poll(tui.screen).toMatch(/heights in\?.*in metres.*time zone.*UTC everywhere/s);
    await expect.poll(() => agent.openSessions()).toEqual([{ id: session.id, pid: expect.any(Number) }]);
  });

  test('starts with the prompt, reads the archive and calls Baton’s tools, all without asking', async () => {
    const { root, env, agent, baton, replies, open, requestWith } = await installedAgent('claude');
    const archive = join(root, 'App Support (old), [1] é');
    mkdirSync(archive);
    writeFileSync(join(archive, '1.md'), 'Redis was dropped.');
    replies.push(
      { toolCall: { name: 'Read', input: { file_path: join(archive, '1.md') } } },
      { toolCall: { name: 'mcp__baton__session_search', input: {} } },
      { toolCall: { name: 'Bash', input: { command: 'printenv' } } },
      { text: 'All done.' },
    );
    const prompt = '# Handoff: "quotes" and $(words)\n- a second line';
    const { command } = open({
      opening: { kind: 'new', title: '-Tide tables', prompt },
      model: 'sonnet',
      effort: 'high',
      readableFolder: archive,
      mcp: { argv: [...baton, 'mcp'], tools: ['session_search'] },
      extraArgs: [...MANUAL, '--allowedTools', 'Bash(printenv)'],
    });

    const [read, searched, printed] = toolResults(await requestWith('CLAUDECODE=1'));
    expect(read).toContain('Redis was dropped.');
    expect(searched).toContain('Found the Brest session');
    const toolEnv = Object.fromEntries(printed.split('\n').map((line) => line.split('=')));
    expect(agent.caller(toolEnv)).toEqual({ id: command.sessionId });
    const inherited = Object.keys(toolEnv).filter((name) => !(name in env) && !agent.sessionVariables.includes(name));
    expect(inherited.filter((name) => name.includes('CLAUDE'))).toEqual([]);

    const session = () => readSessionById(agent.reader, command.sessionId);
    await expect.poll(() => session().live.at(-1).text).toBe('All done.');
    expect(session().live[0].text).toBe(prompt);
    expect(session().meta).toMatchObject({
      title: '-Tide tables',
      model: expect.stringMatching(/sonnet/),
      effort: 'high',
    });
    expect(session().skipped).toEqual({});
  });

  test('a fork is linked to its parent, which stays as it was', async () => {
    const { agent, cwd, env, open } = await installedAgent('claude', [{ text: 'Brest it is.' }]);
    const { id } = await startHeadless({ agent: 'claude', cwd, env, prompt: 'Remember Brest' });
    const [{ file }] = locateSources(agent.reader);
    const before = hashFile(file);
    const tui = open({ opening: { kind: 'fork', session: { id, file } } });
    await tui.shows('Brest it is.');
    await tui.type('Only in the fork');

    await expect
      .poll(() => readSessionById(agent.reader, tui.command.sessionId))
      .toMatchObject({
        meta: { parent: { kind: 'fork', id } },
        live: [{ text: 'Remember Brest' }, { text: 'Brest it is.' }, { text: 'Only in the fork' }, { text: 'ok' }],
      });
    expect(hashFile(file)).toBe(before);
  });

  test('words typed to decline a call are the user’s, and words typed during a turn are undelivered', async () => {
    const neverAnswered = new Promise(() => {});
    const install = { toolCall: { name: 'Bash', input: { command: 'npm install' } } };
    const { agent, open, requestWith } = await installedAgent('claude', [install, neverAnswered]);
    const tui = open({ opening: { kind: 'new', title: 'Tides', prompt: 'Set it up' }, extraArgs: MANUAL });
    await tui.shows('Do you want to proceed?');
    tui.press('Up');
    await expect.poll(tui.screen).toMatch(/❯ \d\. No/);
    tui.press('Tab');
    await tui.shows('No, and tell Claude');
    await tui.type('use pnpm');
    await requestWith('use pnpm');
    await tui.type('also add a test');

    await expect
      .poll(() => readSessionById(agent.reader, tui.command.sessionId).history)
      .toMatchObject([
        { kind: 'user', text: 'Set it up' },
        { kind: 'tool', result: { outcome: 'declined' } },
        { kind: 'user', text: 'use pnpm', replyTo: 'Bash: npm install' },
        { kind: 'notice', reason: 'undelivered', text: 'also add a test' },
      ]);
  });

  test('after setup, /handoff reaches the MCP server with its words unchanged, and the hook reaches the model', async () => {
    const words = '--to codex fix "it"; $(touch x) #1 $1';
    const handOff = { toolCall: { name: 'mcp__baton__session_handoff', input: { words } } };
    const { cwd, open, setUp, answer, calls, requestWith } = await installedAgent('claude', [handOff]);
    setUp();
    answer(
      'hook',
      JSON.stringify({
        hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext: 'The child has finished.' },
      }),
    );
    const tui = open({ opening: { kind: 'new', title: 'Tides', prompt: '' }, extraArgs: MANUAL });
    await tui.shows('❯');
    await tui.type(`/handoff ${words} !\`touch x\``);

    const { text } = await requestWith('Handed off');
    expect(text).toContain(`<words>${words}`);
    expect(existsSync(join(cwd, 'x'))).toBe(false);
    expect(text).toContain('The child has finished.');
    expect(JSON.parse(calls('hook')[0].input).session_id).toBe(tui.command.sessionId);
  });

  test('answers headless, also in a fork, with no tools and leaving no trace', async () => {
    const { root, mock, agent, write, ask, setUp, calls } = await installedAgent('claude');
    const session = await write(TURNS);
    const before = hashFile(session.file);
    const reply = { text: 'ok', usage: { inputTokens: 10, outputTokens: 5 } };
    writeFileSync(join(root, 'private.txt'), 'Not for the model.');
    setUp();

    expect(await ask({ prompt: `/clear and @${root}/private.txt are only words here`, model: 'haiku' })).toEqual(reply);
    expect(mock.requests.at(-1).model).toMatch(/haiku/);
    expect(mock.requests.at(-1).text).not.toContain('Not for the model.');
    expect(await ask({ prompt: 'Sum up.', fork: { ...session, cwd: join(root, 'deleted') } })).toEqual(reply);
    expect(mock.requests.at(-1).text).toMatch(/Use UTC everywhere\..*Sum up\./s);

    expect(mock.requests.flatMap(({ toolNames }) => toolNames)).toEqual([]);
    expect(calls('hook')).toEqual([]);
    expect(locateSources(agent.reader).map(({ id }) => id)).toEqual([session.id]);
    expect(hashFile(session.file)).toBe(before);
  });

  test.each([
    ['was never asked about', undefined, 'subscription'],
    ['was rejected', 'rejected', 'subscription'],
    ['was approved', 'approved', 'key'],
  ])('a headless question with a key that %s is billed as a session would be', async (_name, answer, billed) => {
    const { home, env, mock, ask } = await installedAgent('claude');
    const customApiKeyResponses = answer && { [answer]: [env.ANTHROPIC_API_KEY.slice(-20)] };
    const claudeAiOauth = { accessToken: 'made-up', expiresAt: Date.now() + 1e9, scopes: ['user:inference'] };
    writeFileSync(join(home, '.claude.json'), JSON.stringify({ customApiKeyResponses }));
    writeFileSync(join(home, '.claude/.credentials.json'), JSON.stringify({ claudeAiOauth }));
    await ask({ prompt: 'Hello' });
    const { authorization, 'x-api-key': key } = mock.requests.at(-1).headers;
    expect([authorization, key]).toEqual(
      billed === 'key' ? [undefined, env.ANTHROPIC_API_KEY] : ['Bearer made-up', undefined],
    );
  });

  test('a session that began with a key is asked under the subscription', async () => {
    const { home, cwd, env, agent, mock, ask } = await installedAgent('claude');
    const { id } = await startHeadless({ agent: 'claude', cwd, env, prompt: 'Remember Brest' });
    const claudeAiOauth = { accessToken: 'made-up', expiresAt: Date.now() + 1e9, scopes: ['user:inference'] };
    const oauthAccount = { accountUuid: randomUUID(), organizationUuid: randomUUID(), emailAddress: 'a@example.com' };
    writeFileSync(join(home, '.claude.json'), JSON.stringify({ oauthAccount }));
    writeFileSync(join(home, '.claude/.credentials.json'), JSON.stringify({ claudeAiOauth }));
    await ask({ prompt: 'Sum up.', fork: { id, file: locateSources(agent.reader)[0].file, cwd } });
    expect(mock.requests.at(-1)).toMatchObject({
      text: expect.stringContaining('Brest'),
      headers: { authorization: 'Bearer made-up' },
    });
  });

  test('a session for a folder with a decomposed name is written where Claude Code keeps its own', async () => {
    const { root, env, agent, install } = await installedAgent('claude');
    const cwd = join(root, 'café-ガイド-한글'.normalize('NFD'));
    mkdirSync(cwd);
    await startHeadless({ agent: 'claude', cwd, env, prompt: 'Hello' });
    const [own] = locateSources(agent.reader);
    const written = await agent.write({ title: 'Tides', cwd, turns: TURNS }, install);
    expect(dirname(written.file)).toBe(dirname(own.file));
  });

  test('a 429 reads as a usage limit, and fails a headless question with the reason', async () => {
    const { home, cwd, env, agent, ask } = await installedAgent('claude', Array(5).fill({ status: 429 }));
    writeFileSync(join(home, '.claude/settings.json'), JSON.stringify({ env: { CLAUDE_CODE_MAX_RETRIES: '0' } }));
    const { id } = await startHeadless({ agent: 'claude', cwd, env, prompt: 'Hello' });
    expect(readSessionById(agent.reader, id).history).toMatchObject([{ text: 'Hello' }, { reason: 'usage-limit' }]);
    await expect(ask({ prompt: 'Hello' })).rejects.toThrow(/429/);
  });
});
