/** @module-tag slow */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { START_PROMPT } from '@baton/agents';
import { addSession } from '@support/add-session.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { locateSources, readSession, readSessionById } from '@support/read-session.ts';
import { hashFile } from '@support/world.ts';
import { describe, expect, test } from 'vitest';
import { afterSetup, inSeconds } from '../hooks/user.ts';
import { TURNS } from './contract.ts';
import { installedAgent } from './installed-agent.ts';

const TOOLS = {
  copilot: {
    read: (path) => ({ name: 'view', input: { path } }),
    run: (command, more) => ({ name: 'bash', input: { command, description: 'A check', ...more } }),
    inBackground: { mode: 'async' },
    search: { name: 'baton-session_search', input: {} },
  },
  qwen: {
    read: (file_path) => ({ name: 'read_file', input: { file_path } }),
    run: (command, more) => ({ name: 'run_shell_command', input: { command, is_background: false, ...more } }),
    inBackground: { is_background: true },
    search: { name: 'mcp__baton__session_search', input: {} },
  },
};

const BRIEF = [
  { role: 'user', text: '# Handoff: "tides" $(touch x)\n\n- Keep @private.txt as it is.' },
  { role: 'assistant', text: 'Understood.' },
];

const isSkipped = lacksAgents() || lacksProgram('tmux');

describe.skipIf(isSkipped).each(Object.keys(TOOLS))('the real %s', (name) => {
  const { read, run, inBackground, search } = TOOLS[name];

  test('starts on a written brief with no file attached, reads the archive and calls Baton’s tools', async () => {
    const { agent, baton, cwd, data, replies, write, open, requestWith, calls } = await installedAgent(name);
    const archive = join(data, 'handoffs');
    mkdirSync(archive, { recursive: true });
    writeFileSync(join(archive, 'page.md'), 'Jitter is capped at 40 ms');
    writeFileSync(join(cwd, 'private.txt'), 'Not for the model');
    replies.push({ toolCall: read(join(archive, 'page.md')) }, { toolCall: search }, { text: 'All read.' });

    const session = await write(BRIEF);
    const mcp = { argv: [...baton, 'mcp'], tools: ['session_search'] };
    const tui = open({ opening: { kind: 'resume', session, prompt: START_PROMPT }, readableFolder: archive, mcp });
    await tui.shows('All read.');
    const { text } = await requestWith('Found the Brest session');
    expect(text).toContain(BRIEF[0].text);
    expect(text).toContain('Jitter is capped at 40 ms');
    expect(text).not.toMatch(/Not for the model|<tagged_files>/);

    expect(agent.caller(calls('mcp')[0].env)).toEqual({ id: session.id });
    expect(agent.openSessions()).toEqual([{ id: session.id, pid: expect.any(Number) }]);
    const current = () => readSessionById(agent.reader, session.id);
    const kinds = () => current().history.map(({ kind, result }) => result?.outcome ?? kind);
    await expect.poll(kinds).toEqual(['user', 'assistant', 'notice', 'ok', 'ok', 'assistant']);
    expect(current()).toMatchObject({ skipped: {}, meta: { title: 'Tide tables', cwd } });
  });

  test('has the exit code of each command read, and none for one that runs on', async () => {
    const { agent, replies, open } = await installedAgent(name);
    const calls = [run('true'), run('exit 2'), run('sleep 20', inBackground)];
    replies.push(...calls.map((toolCall) => ({ toolCall })), { text: 'All run.' });
    const tui = open({ opening: { kind: 'new', prompt: 'Run them', title: 'Tide tables' }, extraArgs: ['--yolo'] });
    await tui.shows('All run.');
    const results = () =>
      readSessionById(agent.reader, tui.command.sessionId).history.flatMap(({ result }) => result ?? []);
    await expect
      .poll(results)
      .toMatchObject([{ outcome: 'ok', exitCode: 0 }, { outcome: 'failed', exitCode: 2 }, { outcome: 'unrecorded' }]);
  });

  test('can read any other prompt from its file without asking', async () => {
    const { root, replies, open, requestWith, agent } = await installedAgent(name);
    const readableFolder = join(root, 'handoff');
    replies.push({ toolCall: read(join(readableFolder, 'prompt.md')) });
    const { command } = open({ opening: { kind: 'new', prompt: BRIEF[0].text, title: 'Tide tables' }, readableFolder });
    expect(command.args.join(' ')).not.toMatch(/private|Tide/);
    await requestWith('Keep @private.txt as it is.');
    await expect.poll(() => locateSources(agent.reader).map(({ id }) => id)).toEqual([command.sessionId]);
  });

  test('after setup, gets a report, says what to type at a limit, and hands off with no model', async () => {
    const { world, tmux, model, open, say, ask, sees, newPane, handoffs, reads } = await afterSetup();
    const client = await tmux.attach();
    const pane = await open(name);
    await ask(pane, 'Never touch the tide tables');
    const [session] = (await world.json(['list', '--agent', name])).sessions;
    const { id, brief } = await world.json(['handoff', session.id, '--print']);
    addSession(world, 'pi', { startedAt: Date.now(), beats: [{ user: brief }, { assistant: 'The cap is 8 now.' }] });
    await world.json(['complete', id]);
    expect((await ask(pane, 'Any news')).text).toContain('The cap is 8 now.');

    model.reply = () => ({ limitUntil: inSeconds(7200) });
    await say(pane, 'Round the feet');
    await expect.poll(async () => (await world.json(['show', session.id])).session.state).toBe('usage-limit');
    if (name === 'copilot') await reads(pane, 'Type /handoff to carry on');
    // Qwen Code waits out the limit, and runs no hook meanwhile. Escape puts the prompt back in its input.
    else {
      await expect.poll(client.screen).toContain('Press Esc, clear the line and type /handoff');
      tmux.press(pane, 'Escape');
      await expect.poll(() => tmux.screen(pane)).not.toContain('Type your message');
      tmux.press(pane, 'C-u');
      await sees(pane, 'Type your message');
    }

    const goal = 'Fix "it"; $(touch x) #1';
    await say(pane, `/handoff --to pi ${goal}`);
    const review = (await newPane([tmux.first, pane])).id;
    await sees(review, 'Launching in');
    expect(tmux.screen(review)).toContain(goal);
    expect((await handoffs())[0]).toMatchObject({ sourceId: session.id, target: { agent: 'pi' } });
    expect(world.mock.requests.filter(({ text }) => text.includes('touch x'))).toEqual([]);
  });
});

test.skipIf(isSkipped)('a fork by the real qwen is linked to its parent and shares its keys', async () => {
  const { agent, write, open, requestWith } = await installedAgent('qwen');
  const session = await write(TURNS);
  const before = hashFile(session.file);
  const tui = open({ opening: { kind: 'fork', session } });
  await tui.shows('Use UTC everywhere.');
  await tui.type('Only in the fork');
  expect((await requestWith('Only in the fork')).text).toContain('Use UTC everywhere.');

  const [parent, fork] = locateSources(agent.reader)
    .sort((a, b) => a.modifiedAt - b.modifiedAt)
    .map((source) => readSession(agent.reader, source));
  expect(fork.meta.parent).toEqual({ kind: 'fork', id: session.id });
  expect([...fork.messages.keys()].slice(0, TURNS.length)).toEqual([...parent.messages.keys()]);
  expect(hashFile(session.file)).toBe(before);
});

test.skipIf(isSkipped)('the real copilot says that its context is nearly full', async () => {
  const { open, ask, reads } = await afterSetup();
  const pane = await open('copilot');
  await ask(pane, 'Read it all', { inputTokens: 115_000 });
  await reads(pane, 'Baton: the context is 90% full.');
});
