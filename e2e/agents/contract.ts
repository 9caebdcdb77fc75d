import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { START_PROMPT } from '@baton/agents';
import { startHeadless } from '@support/agent-home.ts';
import { locateSources, readSession, readSessionById } from '@support/read-session.ts';
import { hashFile } from '@support/world.ts';
import { expect, test } from 'vitest';
import { installedAgent } from './installed-agent.ts';

export const TURNS = [
  { role: 'user', text: 'Which unit should we store heights in? 潮汐 🌊' },
  { role: 'assistant', text: 'Store heights in metres.' },
  { role: 'user', text: 'Which time zone do we use?' },
  { role: 'assistant', text: 'Use UTC everywhere.' },
];

const PROMPT = '# Handoff: "tides" $(touch x); `y`\n\n- Keep @src/tide.js as it is.';

const turnsIn = (request) => request.messages.filter(({ text }) => TURNS.some((turn) => turn.text === text));

/** What Codex and pi must both do for real. `read(file)`, `create(file)` and `search` are tool calls in the agent's own terms. */
export function agentContract(name, { read, create, search }) {
  test('starts with the prompt, reads the archive and calls Baton’s tools, all without asking', async () => {
    const { agent, baton, data, replies, open, write, requestWith, calls, env } = await installedAgent(name);
    const archive = join(data, 'handoffs');
    mkdirSync(archive, { recursive: true });
    writeFileSync(join(archive, 'page.md'), 'Jitter is capped at 40 ms');
    replies.push({ toolCall: read(join(archive, 'page.md')) }, { toolCall: search }, { text: 'All read.' });

    const session = agent.takesBriefAsSession && (await write([{ role: 'user', text: PROMPT }, TURNS[1]]));
    const tui = open({
      opening: session
        ? { kind: 'resume', session, prompt: START_PROMPT }
        : { kind: 'new', prompt: PROMPT, title: 'Tide tables' },
      readableFolder: archive,
      mcp: { argv: [...baton, 'mcp'], tools: ['session_search'] },
    });
    await tui.shows('All read.');
    const request = await requestWith('Found the Brest session');
    expect(request.messages).toContainEqual({ role: 'user', text: PROMPT });
    expect(request.text).toContain('Jitter is capped at 40 ms');

    const [source] = locateSources(agent.reader);
    const [call] = calls('mcp');
    expect(call.env).toMatchObject({ BATON_HOME: env.BATON_HOME, TMUX_PANE: tui.pane });
    expect(call.meta?.threadId ?? agent.caller(call.env).id).toBe(source.id);
    expect(tui.command.sessionId ?? source.id).toBe(source.id);
    const kinds = () =>
      readSessionById(agent.reader, source.id).history.map(({ kind, result }) => result?.outcome ?? kind);
    await expect.poll(kinds).toEqual(['user', ...(session ? ['assistant', 'notice'] : []), 'ok', 'ok', 'assistant']);
    expect(readSession(agent.reader, source).skipped).toEqual({});
  });

  test('draws a written session, and sends its turns in order before the prompt', async () => {
    const { agent, write, open, requestWith } = await installedAgent(name, [
      { toolCall: read('missing.md') },
      { text: 'Carrying on.' },
    ]);
    const session = await write(TURNS);
    const tui = open({ opening: { kind: 'resume', session, prompt: PROMPT } });
    const request = await requestWith(PROMPT);
    expect(turnsIn(request)).toEqual(TURNS);
    expect(request.text.indexOf(PROMPT)).toBeGreaterThan(request.text.indexOf('Use UTC everywhere.'));
    await tui.shows('Carrying on.');
    for (const { text } of TURNS.slice(1)) expect(tui.screen()).toContain(text);

    const current = () => readSessionById(agent.reader, session.id);
    await expect
      .poll(() => current().live.slice(TURNS.length))
      .toMatchObject([
        { kind: 'user', text: PROMPT },
        { kind: 'tool', result: { outcome: 'failed' } },
        { kind: 'assistant', text: 'Carrying on.' },
      ]);
    expect(current().meta.title).toBe('Tide tables');
  });

  test('a fork is linked to its parent and shares its keys', async () => {
    const { agent, write, open, requestWith } = await installedAgent(name);
    const session = await write(TURNS);
    const before = hashFile(session.file);
    const tui = open({ opening: { kind: 'fork', session } });
    await tui.shows('Use UTC everywhere.');
    await tui.type('Only in the fork');
    expect(turnsIn(await requestWith('Only in the fork'))).toEqual(TURNS);

    const fork = readSession(
      agent.reader,
      locateSources(agent.reader).find(({ id }) => id !== session.id),
    );
    expect(fork.meta.parent).toEqual({ kind: 'fork', id: session.id });
    expect([...fork.messages.keys()].slice(0, TURNS.length)).toEqual([
      ...readSessionById(agent.reader, session.id).messages.keys(),
    ]);
    expect(hashFile(session.file)).toBe(before);
  });

  test('answers headless, also in a fork, and leaves no trace', async () => {
    const { agent, cwd, env, mock, replies, ask, setUp, calls } = await installedAgent(name);
    const { id } = await startHeadless({ agent: name, cwd, env, prompt: 'Remember Brest' });
    const [source] = locateSources(agent.reader);
    const before = hashFile(source.file);
    setUp();
    mock.requests.length = 0;

    replies.push(
      { text: 'Plain answer' },
      { toolCall: create('NOTES.md') },
      { text: 'Forked answer' },
      { text: 'Half an ans', stop: 'length' },
    );
    expect(await ask({ prompt: '- Summarise this' })).toEqual({
      text: 'Plain answer',
      usage: { inputTokens: 10, outputTokens: 5 },
    });
    expect(await ask({ prompt: 'Write a handoff', fork: { id, file: source.file, cwd } })).toMatchObject({
      text: 'Forked answer',
    });
    expect(mock.requests.map(({ text }) => text.includes('Remember Brest'))).toEqual([false, true, true]);
    expect(mock.requests[0].text + mock.requests[0].toolNames).not.toMatch(/spawn_agent|mcp__baton/);
    expect(existsSync(join(cwd, 'NOTES.md'))).toBe(false);
    await expect(ask({ prompt: 'Again' })).rejects.toThrow('did not finish its reply');

    expect(locateSources(agent.reader).map((found) => found.id)).toEqual([id]);
    expect(hashFile(source.file)).toBe(before);
    expect(calls('hook')).toEqual([]);
  });

  test('a 429 reads as a usage limit', async () => {
    const { agent, open } = await installedAgent(name, Array(20).fill({ status: 429 }));
    open({ opening: { kind: 'new', prompt: 'Go on', title: 'Limit' } });
    const last = () => locateSources(agent.reader).map((source) => readSession(agent.reader, source).history.at(-1));
    await expect.poll(last).toMatchObject([{ kind: 'notice', reason: 'usage-limit' }]);
  });
}
