/** @module-tag slow */
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { promptWith, userInTmux } from '../terminals/user.ts';
import { connectMcp, insideClaude } from './client.ts';

const SECRET = `ghp_${'a1B2c3D4e5'.repeat(3)}f6G7h8`;

describe('the reading tools', () => {
  it('are offered with the others', async () => {
    const { client } = await connectMcp(await scratchWorld());
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'session_search',
      'session_ask',
      'session_read',
      'session_status',
      'session_brief',
      'session_handoff',
      'handoff_report',
      'handoff_result',
      'handoff_message',
    ]);
  });

  it('search, ask and read, with secrets masked', async () => {
    const world = await scratchWorld();
    const { id } = addSession(world, 'claude', {
      beats: [
        { user: 'Hello' },
        { assistant: 'Hi' },
        { user: 'Deploy' },
        { assistant: `The staging webhook token is ${SECRET}` },
      ],
    });
    const { call } = await connectMcp(world);
    const replies = [
      await call('session_search', { query: 'staging token' }),
      await call('session_ask', { session: id, question: 'What is the staging webhook token?' }),
      await call('session_read', { session: id, from: 4 }),
    ];
    for (const text of replies) {
      expect(text).toMatch(/m4\][\s\S]*secret masked|secret masked[\s\S]*m4\]/);
      expect(text).not.toContain(SECRET);
    }
    expect(await call('session_search', { query: 'staging', agent: 'codex' })).toContain('No session matches');
  });

  it('find words in different messages, although the call that asks holds them together', async () => {
    const world = await scratchWorld();
    addSession(world, 'claude', {
      beats: [{ user: 'Why is Redis slow?' }, { assistant: 'A migration holds a lock.' }],
    });
    addSession(world, 'pi', { beats: [{ user: 'Look it up' }, { run: 'session_search redis migration', output: '' }] });
    const { call } = await connectMcp(world);
    expect(await call('session_search', { query: 'redis migration' })).toMatch(/^1 of 1 session:\s+## Why is Redis/);
  });

  it('cap their replies, and say how to go on', async () => {
    const world = await scratchWorld();
    const turns = Array.from({ length: 30 }, (_, n) => [{ user: `Step ${n}` }, { assistant: 'word '.repeat(500) }]);
    const { id } = addSession(world, 'claude', {
      beats: [...turns.flat(), { user: `${'long '.repeat(6000)}THE END` }],
    });
    const { call } = await connectMcp(world);
    const page = await call('session_read', { session: id });
    expect(page.length).toBeLessThan(24_000);
    const from = Number(/More follows: from=(\d+)/.exec(page)[1]);
    expect(page).toContain(`[m${from - 1}]`);
    expect(await call('session_read', { session: id, from })).toContain(`messages)\n\n[m${from}]`);

    const one = { session: id, from: 61, to: 61 };
    const offset = Number(/offset=(\d+)/.exec(await call('session_read', one))[1]);
    expect(await call('session_read', { ...one, offset })).toContain('THE END');
  });

  it('take no paths', async () => {
    const world = await scratchWorld();
    const { file } = addSession({ ...world, home: world.root }, 'claude');
    const { attempt } = await connectMcp(world);
    expect(await attempt('session_read', { session: file })).toEqual({
      isError: true,
      text: expect.stringContaining('No session matches'),
    });
  });
});

describe('the calling session', () => {
  it("is the one that Codex names in the call, or that Claude Code's variables name", async () => {
    const world = await scratchWorld();
    const claude = addSession(world, 'claude', { beats: [{ user: 'Asked of Claude' }] });
    const codex = addSession(world, 'codex', { beats: [{ user: 'Asked of Codex' }] });
    const { call } = await connectMcp(world, insideClaude(claude));
    expect(await call('session_read', { session: 'current' })).toContain('Asked of Claude');
    expect(await call('session_read', { session: 'current' }, { meta: { threadId: codex.id } })).toContain(
      'Asked of Codex',
    );
  });

  it('is not guessed', async () => {
    const world = await scratchWorld();
    const ids = [addSession(world, 'gemini').id, addSession(world, 'gemini').id];
    const env = { GEMINI_CLI: '1' };
    const { text, isError } = await (await connectMcp(world, env)).attempt('session_handoff', { goal: 'Go on' });
    expect(isError).toBe(true);
    for (const expected of ['Ask the user', ...ids]) expect(text).toContain(expected);
    expect(await world.baton(['handoff', '--print'], { env })).toMatchObject({ code: 1, stdout: '' });
  });
});

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('session_handoff', () => {
  it("replaces the caller after a countdown, with the caller's notes in the brief", async () => {
    const { world, source, tmux, newPane, sees } = await userInTmux();
    const { call } = await connectMcp(world, { ...insideClaude(source), ...tmux.inside() });
    const reply = await call('session_handoff', { goal: 'Go on', agent: 'pi', notes: 'The cap is off by one.' });
    expect(reply).toContain('replaces this one');
    const { id } = await newPane();
    await sees(id, 'Launching in');
    tmux.press(id, 'Enter');
    await promptWith(world, 'The cap is off by one.');
    expect(tmux.panes().map((pane) => pane.id)).toEqual([tmux.first]);
  });

  it("gives the keyboard to a split that the user typed, and refuses an agent's own arguments", async () => {
    const { world, source, tmux, newPane, sees } = await userInTmux();
    const { call, attempt } = await connectMcp(world, { ...insideClaude(source), ...tmux.inside() });
    expect((await attempt('session_handoff', { words: 'go -- --yolo' })).isError).toBe(true);
    await call('session_handoff', { words: "don't stop --split left" });
    const pane = await newPane();
    expect(pane).toMatchObject({ left: 0, focused: true });
    await sees(pane.id, 'which agent');
  });

  it("replaces nothing from Codex's shared server, whose pane may be another session's", async () => {
    const { world, source, tmux, newPane } = await userInTmux();
    const first = tmux.panes()[0];
    const active = tmux.run('new-window', '-P', '-F', '#{pane_id}');
    const server = join(world.root, 'codex');
    symlinkSync('/bin/sh', server);
    writeFileSync(join(world.cwd, 'app-server'), '"$@"; exit');
    const { call } = await connectMcp(world, tmux.inside(), [server, 'app-server']);
    const reply = await call('session_handoff', { words: 'Go on --to pi --yes' }, { meta: { threadId: source.id } });
    expect(reply).toContain('keeps running');
    expect(reply).toContain("after the user's review");
    expect((await newPane([first.id, active])).window).not.toBe(first.window);
    expect(tmux.panes()[0].pid).toBe(first.pid);
  });

  it('counts down in the dashboard for an agent in the dock, whose tab it then takes', async () => {
    const { world, source } = await userInTmux();
    const server = await world.serve();
    const first = await server.api('POST', '/handoffs', { session: source.id, target: { agent: 'pi' } });
    const { terminalId } = await server.api('POST', `/handoffs/${first.id}/launch`, { version: first.version });

    const { call } = await connectMcp(world, { ...insideClaude(source), BATON_DOCK_TAB: terminalId });
    const [id] = /h_\w+/.exec(await call('session_handoff', { goal: 'In the dock', agent: 'pi', notes: 'A note' }));
    const { countdown, version } = await server.api('GET', `/handoffs/${id}`);
    expect(countdown).toBe(true);
    await server.api('POST', `/handoffs/${id}/launch`, { version });
    expect((await server.api('GET', '/terminals')).terminals).toMatchObject([{ handoffId: id }]);
    await promptWith(world, 'In the dock');
  });

  it('leaves the command to the user where there is no terminal and no desktop', async () => {
    const { world, source } = await userInTmux();
    const { call } = await connectMcp(world, insideClaude(source));
    expect(await call('session_handoff', { goal: 'Go on' })).toMatch(/saved, not started[\s\S]* launch h_/);
  });
});
