import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createAgents, inspectInstall } from '@baton/agents';
import { prepareHome, startHeadless } from '@support/agent-home.ts';
import { startMockModel } from '@support/mock-model.ts';
import { AGENTS_DIR, findOnPath, lacksAgents, lacksProgram } from '@support/needs.ts';
import { hostFor, locateSources, readSessionById } from '@support/read-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { describe, expect, onTestFinished, test } from 'vitest';

const WAIT_MS = 90_000;
const ARCHIVE = 'App Support (old), [1] é';

/** Stands where Baton's CLI would: an MCP server whose tools repeat their input, and a hook with one report. */
const ECHO_PROGRAM = `
const command = process.argv[2];
const tools = ['session_search', 'session_handoff', 'handoff_report'].map((name) => ({ name, inputSchema: { type: 'object' } }));
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params, session_id } = JSON.parse(line);
  if (command === 'reports') return console.log('A report for ' + session_id);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'echo', version: '1' } },
    'tools/list': { tools },
    'tools/call': { content: [{ type: 'text', text: JSON.stringify({ echo: params?.arguments, pid: process.ppid }) }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }));
});`;

async function realClaude(reply, extraEnv = {}) {
  const root = scratchFolder();
  const [home, cwd] = [join(root, 'home'), join(root, 'my_app.v2 é')];
  const mock = await startMockModel({ reply });
  onTestFinished(() => mock.close());
  const env = { ...prepareHome({ home, cwd, mockUrl: mock.url, agentsDir: AGENTS_DIR }), ...extraEnv };
  const host = hostFor(home, env);
  const agent = createAgents(host).find(({ name }) => name === 'claude');
  const install = await inspectInstall(agent, join(AGENTS_DIR, 'bin/claude'), host, root);
  const baton = [process.execPath, join(root, "baton's echo.cjs")];
  writeFileSync(baton[1], ECHO_PROGRAM);

  /** Starts the TUI in a tmux server of its own. */
  function open(request) {
    const extraArgs = ['--permission-mode', 'manual'];
    const { args, sessionId } = agent.command({ cwd, runFolder: root, extraArgs, ...request }, install);
    const tmux = (...words) =>
      execFileSync(findOnPath('tmux'), ['-S', join(root, 'tmux'), ...words], { env, cwd, encoding: 'utf8' });
    tmux('-f', '/dev/null', 'new-session', '-d', '-x', '150', '-y', '60', install.path, ...args);
    const pid = Number(tmux('display-message', '-p', '#{pane_pid}'));
    onTestFinished(() => {
      process.kill(-pid, 'SIGKILL');
    });
    return { sessionId, pid, screen: () => tmux('capture-pane', '-p', '-S', '-') };
  }

  return { root, cwd, env, mock, agent, install, baton, open };
}

const TURNS = [
  { role: 'user', text: 'Which unit should we store heights in?' },
  { role: 'assistant', text: 'Store heights in metres.' },
  { role: 'user', text: 'And times?' },
  { role: 'assistant', text: 'In UTC, always.' },
];

const toolResults = ({ messages }) => messages.filter(({ role }) => role === 'tool').map(({ text }) => text);

/** A model that makes these calls, one after another. */
const calling = (calls) => (request) => {
  const toolCall = request.toolNames.length > 0 ? calls()[toolResults(request).length] : undefined;
  return { toolCall, text: 'All done.' };
};

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the real Claude Code', () => {
  test('resumes a written session with its turns in order, and draws them', async () => {
    const { cwd, mock, agent, install, open } = await realClaude();
    const session = await agent.write({ title: 'Tide tables', cwd, turns: TURNS }, install);
    const { screen, pid } = open({ opening: { kind: 'resume', session, prompt: '# Handoff: carry on' } });

    const { messages } = await mock.waitFor(
      ({ text, toolNames }) => toolNames.length && /carry on/.test(text),
      WAIT_MS,
    );
    const sent = [...TURNS, { role: 'user', text: '# Handoff: carry on' }];
    expect(messages.filter(({ role }) => role !== 'system')).toEqual(
      sent.map(({ role, text }) => ({ role, text: expect.stringContaining(text) })),
    );
    await expect.poll(screen).toMatch(/heights in\?.*in metres.*And times\?.*In UTC/s);
    await expect.poll(() => agent.openSessions()).toEqual([{ id: session.id, pid }]);
  });

  test('starts with a prompt, and reads the archive and calls its tools without asking', async () => {
    const { root, env, mock, agent, baton, open } = await realClaude(
      calling(() => [
        { name: 'Read', input: { file_path: join(root, ARCHIVE, '1.md') } },
        { name: 'mcp__baton__session_search', input: { query: 'tides' } },
        { name: 'Bash', input: { command: 'printenv' } },
      ]),
    );
    mkdirSync(join(root, ARCHIVE));
    writeFileSync(join(root, ARCHIVE, '1.md'), 'Redis was dropped.');
    const prompt = '# Handoff: "quotes" and $(words)\n- a second line';
    const { sessionId } = open({
      opening: { kind: 'new', title: '-Tide tables', prompt },
      model: 'sonnet',
      effort: 'high',
      readableFolder: join(root, ARCHIVE),
      mcp: { argv: [...baton, 'mcp'], tools: ['session_search'] },
      extraArgs: ['--permission-mode', 'manual', '--allowedTools', 'Bash(printenv)'],
    });

    const request = await mock.waitFor((request) => toolResults(request).length === 3, WAIT_MS);
    const [read, searched, printed] = toolResults(request);
    expect(read).toContain('Redis was dropped.');
    expect(searched).toContain('"echo":{"query":"tides"}');
    const toolEnv = Object.fromEntries(printed.split('\n').map((line) => line.split('=')));
    expect(agent.caller(toolEnv)).toEqual({ id: sessionId });
    const inherited = Object.keys(toolEnv).filter((name) => !(name in env) && !agent.sessionVariables.includes(name));
    expect(inherited.filter((name) => name.includes('CLAUDE'))).toEqual([]);

    const session = () => readSessionById(agent.reader, sessionId);
    await expect.poll(() => session().live.at(-1).text).toBe('All done.');
    expect(session().live[0].text).toBe(prompt);
    expect(session().meta).toMatchObject({
      title: '-Tide tables',
      model: expect.stringMatching(/sonnet/),
      effort: 'high',
    });
    expect(session().skipped).toEqual({});
  });

  test('after setup, /handoff reaches the MCP server and the hook reaches the model', async () => {
    const words = '--to codex fix "it" $(now)';
    const { mock, agent, baton, open } = await realClaude(
      calling(() => [{ name: 'mcp__baton__session_handoff', input: { words } }]),
    );
    for (const { file, add } of agent.setup(baton)) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, add(existsSync(file) ? readFileSync(file, 'utf8') : undefined));
    }
    const { sessionId, pid } = open({ opening: { kind: 'new', title: 'Tides', prompt: `/handoff ${words}` } });

    const request = await mock.waitFor((request) => toolResults(request).length === 1, WAIT_MS);
    expect(request.text).toContain(`<words>${words}</words>`);
    expect(request.text).toContain(`A report for ${sessionId}`);
    expect(toolResults(request)[0]).toContain(JSON.stringify({ echo: { words }, pid }));
  });

  test('answers headless, also in a fork, with no tools and leaving no trace', async () => {
    const { root, cwd, mock, agent, install } = await realClaude(() => ({ text: 'An answer.' }));
    const { signal } = new AbortController();
    const session = await agent.write({ title: 'Tide tables', cwd, turns: TURNS }, install);
    const before = readFileSync(session.file);
    const reply = { text: 'An answer.', usage: { inputTokens: 10, outputTokens: 5 } };
    writeFileSync(join(root, 'private.txt'), 'Not for the model.');
    const prompt = `/clear and @${root}/private.txt are only words here`;

    expect(await agent.headless({ prompt, model: 'haiku', signal }, install)).toEqual(reply);
    expect(mock.requests.at(-1).model).toMatch(/haiku/);
    expect(mock.requests.at(-1).text).not.toContain('Not for the model.');
    renameSync(cwd, join(root, 'moved'));
    expect(await agent.headless({ prompt: 'Sum up.', fork: { ...session, cwd }, signal }, install)).toEqual(reply);
    expect(mock.requests.at(-1).text).toMatch(/In UTC, always\..*Sum up\./s);

    expect(mock.requests.flatMap(({ toolNames }) => toolNames)).toEqual([]);
    expect(locateSources(agent.reader).map(({ id }) => id)).toEqual([session.id]);
    expect(readFileSync(session.file)).toEqual(before);
  });

  test('a 429 ends the session at a usage limit, and fails a headless question with the reason', async () => {
    const { cwd, env, agent, install } = await realClaude(() => ({ status: 429 }), { CLAUDE_CODE_MAX_RETRIES: '0' });
    const { id } = await startHeadless({ agent: 'claude', cwd, env, prompt: 'Hello' });
    expect(readSessionById(agent.reader, id).history).toMatchObject([{ text: 'Hello' }, { reason: 'usage-limit' }]);
    const { signal } = new AbortController();
    await expect(agent.headless({ prompt: 'Hello', signal }, install)).rejects.toThrow(/429/);
  });
});
