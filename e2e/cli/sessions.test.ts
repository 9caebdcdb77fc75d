/** @module-tag slow */
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { AGENTS } from '@support/agent-home.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';

const KEY = `sk-ant-api03-${'Zq7Lm2Xw'.repeat(12)}`;
const ids = ({ sessions }) => sessions.map(({ id }) => id);

describe('finding sessions', () => {
  it('lists the sessions of every agent, newest first, and filters them', async () => {
    const world = await scratchWorld({ projectName: 'café tides.v2' });
    const built = AGENTS.map((agent, days) =>
      addSession(world, agent, { startedAt: Date.now() - days * 86_400_000 - 60_000 }),
    );
    symlinkSync(world.cwd, join(world.home, 'link'));

    const { sessions } = await world.json(['list']);
    expect(sessions.map(({ agent, id }) => [agent, id])).toEqual(
      AGENTS.map((agent, index) => [agent, built[index].id]),
    );
    for (const session of sessions)
      expect(session).toMatchObject({
        cwd: world.cwd,
        parentId: null,
        title: expect.stringContaining('feet conversion'),
      });

    expect(ids(await world.json(['list', '--agent', 'pi']))).toEqual([built[2].id]);
    expect(ids(await world.json(['list', '--since', '2d', '--until', '1d']))).toEqual([built[1].id]);
    expect(ids(await world.json(['list', '--cwd', '~/link', '--file', 'tide.js', '--limit', '2']))).toHaveLength(2);
    expect(ids(await world.json(['list', '--file', 'other.js']))).toEqual([]);
  });

  it('finds a session by its reference', async () => {
    const world = await scratchWorld();
    const { id } = addSession(world, 'claude');
    const { ref } = (await world.json(['show', id])).session;
    const mention = addSession(world, 'pi', { beats: [{ user: `Look at baton:${ref}` }, { assistant: 'Seen.' }] });
    const { results, total } = await world.json(['search', `baton:${ref}`]);
    expect([results.map(({ session }) => session.id), total]).toEqual([[id, mention.id], 2]);
  });

  it('takes every way of naming a session', async () => {
    const world = await scratchWorld();
    const { id, file } = addSession(world, 'claude', { id: 'aaaa1111-0000-4000-8000-000000000001' });
    addSession(world, 'pi', { id: 'aaaa2222-0000-4000-8000-000000000002', startedAt: Date.now() - 86_400_000 });
    const shown = async (args, options) => (await world.json(['show', ...args], options)).session;

    const { ref } = await shown([id]);
    for (const name of ['aaaa1', `claude:${id}`, ref, `baton:${ref}`, file, 'last'])
      expect((await shown([name])).id).toBe(id);
    expect((await shown([])).id).toBe(id);
    expect((await shown(['current'], { env: { PI_SESSION_ID: 'aaaa2222-0000-4000-8000-000000000002' } })).agent).toBe(
      'pi',
    );

    const ambiguous = await world.baton(['show', 'aaaa']);
    expect(ambiguous).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/matches 2 sessions[\s\S]*claude:aaaa1111/),
    });
  });

  it('searches, and shows the message that was hit in full', async () => {
    const world = await scratchWorld();
    const output = Array.from({ length: 900 }, (_, line) => `station ${line}`).join('\n');
    const { id } = addSession(world, 'codex', {
      beats: [{ user: 'List them' }, { run: 'node list-harbours.js', output }, { assistant: 'Done' }],
    });
    addSession(world, 'claude');

    const { results } = await world.json(['search', 'harbours']);
    expect(results.map(({ session }) => session.id)).toEqual([id]);
    const { messages } = await world.json(['show', id, '--at', `m${results[0].hits[0].n}`]);
    expect(messages).toMatchObject([{ kind: 'tool', text: expect.stringContaining('station 450\n') }]);
    const citation = `[${results[0].session.ref}:m${results[0].hits[0].n}]`;
    expect((await world.json(['show', citation])).messages).toEqual(messages);
  });

  it('blames a filter that matches nothing, and not the machine', async () => {
    const world = await scratchWorld();
    addSession(world, 'claude');
    expect((await world.baton(['list', '--project', 'nope'])).stderr).toContain('Try fewer filters');
    expect((await world.baton(['status', '--project', 'nope'])).stderr).toContain('No project is named "nope"');
  });

  it('prints no secret and no terminal escape', async () => {
    const world = await scratchWorld();
    const { id } = addSession(world, 'pi', {
      beats: [{ user: `Deploy \x1b]0;owned\x07\x1b[2Jwith ${KEY}` }, { assistant: 'Deployed' }],
    });
    for (const args of [['list'], ['show', id], ['search', 'deploy'], ['handoff', id, '--print']]) {
      const { stdout } = await world.baton(args);
      expect(stdout).toContain('Deploy');
      expect(stdout).not.toContain('Zq7Lm2Xw');
      expect(stdout).not.toContain('\x1b');
    }
    expect((await world.baton(['show', id, '--reveal'])).stdout).toContain(KEY);
  });
});

describe('the index', () => {
  it('reports a broken line and an empty file, which cost only themselves', async () => {
    const world = await scratchWorld();
    const session = addSession(world, 'claude');
    appendFileSync(session.file, '{"type":"user", broken\n');
    session.append([{ user: 'Still here after the broken line' }]);
    const empty = join(dirname(session.file), '00000000-0000-4000-8000-000000000000.jsonl');
    writeFileSync(empty, '');

    const status = await world.json(['index']);
    expect(status.sessions).toBe(1);
    expect(status.skipped.map(({ file }) => file).sort()).toEqual([empty, session.file].sort());
    const { stdout, stderr } = await world.baton(['show', session.id]);
    expect(stdout).toContain('Still here after the broken line');
    expect(stderr).toContain('was not read whole (1 row skipped');
    const unreadable = readFileSync(session.file, 'utf8').replaceAll('\n', '\r');
    for (const file of [session.file, empty]) writeFileSync(file, unreadable);
    expect(await world.baton(['show', session.id])).toMatchObject({
      stdout,
      stderr: expect.stringContaining('has lost 5 messages'),
    });
    expect(JSON.stringify((await world.json(['index'])).skipped)).toContain('no conversation found');
  });

  it('explains an SQLite that does not load', async () => {
    const world = await scratchWorld();
    const { code, stderr } = await world.baton(['list'], { env: { NODE_OPTIONS: '--no-addons' } });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^baton: SQLite did not load .* Install Baton again .*\n$/);
  });

  it('reports a damaged OpenCode database, keeps what it had read, and goes on with the other agents', async () => {
    const world = await scratchWorld();
    const kept = addSession(world, 'opencode', { startedAt: Date.now() - 86_400_000 });
    await world.json(['index']);
    writeFileSync(kept.file, 'not a database'.repeat(100));
    const added = addSession(world, 'claude');

    const { skipped } = await world.json(['index']);
    expect(skipped).toEqual([{ file: kept.file, reason: expect.stringContaining('damaged') }]);
    expect((await world.json(['list'])).sessions).toMatchObject([{ id: added.id }, { id: kept.id, gone: false }]);
  });

  it('keeps a session that its agent deleted, through a rebuild, until it is forgotten', async () => {
    const world = await scratchWorld();
    const { id, file } = addSession(world, 'claude');
    const content = readFileSync(file);
    await world.json(['index']);
    rmSync(file);
    await world.json(['index', '--rebuild']);

    expect((await world.json(['search', 'rounding'])).results).toMatchObject([{ session: { id, gone: true } }]);
    expect((await world.json(['handoff', id, '--print'])).brief).toContain('Never change the public API');

    await world.json(['forget', id]);
    const stored = readdirSync(world.data, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(
      stored.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes('public API')),
    ).toEqual([]);
    writeFileSync(file, content);
    expect(await world.json(['list'])).toMatchObject({ sessions: [] });
    expect(await world.json(['handoffs'])).toEqual({ handoffs: [] });
  });

  it("honours an agent's folder variable, and doctor says where it looked", async () => {
    const world = await scratchWorld();
    const elsewhere = join(world.root, 'elsewhere');
    mkdirSync(elsewhere);
    addSession({ home: elsewhere, cwd: world.cwd }, 'codex');

    const { agents, problems } = await world.json(['doctor'], { env: { CODEX_HOME: join(elsewhere, '.codex') } });
    expect(agents.find(({ name }) => name === 'codex')).toMatchObject({
      path: null,
      sessions: 1,
      folders: [expect.stringContaining(elsewhere)],
    });
    expect(problems).toEqual([expect.stringContaining('No agent is on PATH')]);
  });
});

describe('every command', () => {
  it('has help with an example, and --json', async () => {
    const world = await scratchWorld();
    const { stdout } = await world.baton(['--help']);
    const names = [
      ...stdout
        .split('Commands:')[1]
        .split('Example:')[0]
        .matchAll(/^ {2}([a-z]+) /gm),
    ].map(([, name]) => name);
    expect(names).toEqual(
      expect.arrayContaining(['serve', 'index', 'list', 'show', 'search', 'handoff', 'resume', 'launch']),
    );
    for (const name of names.filter((name) => name !== 'help')) {
      expect(await world.baton([name, '--help'])).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/--json[\s\S]*Example:\n {2}.*baton /),
      });
    }
  });

  it.each([
    [['frobnicate'], 2, 'usage', 'unknown command'],
    [['list', '--colour'], 2, 'usage', 'baton list --help'],
    [['list', '--agent', 'nobody'], 2, 'unknown_agent', 'claude, codex'],
    [['list', '--since', '01/02/2026'], 2, 'bad_time', '2026-03-31'],
    [['list', '--limit', '0'], 2, 'usage', '--limit'],
    [['show', 'nothing'], 1, 'session_not_found', 'baton list'],
    [['show', 'last'], 1, 'session_not_found', 'No session was started in'],
    [['launch', 'h_00000000'], 1, 'handoff_not_found', 'baton handoffs'],
  ])('explains %j', async (args, exitCode, code, remedy) => {
    const world = await scratchWorld();
    const plain = await world.baton(args);
    expect(plain).toMatchObject({ code: exitCode, stdout: '', stderr: expect.stringContaining(remedy) });
    expect(plain.stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
    const json = await world.baton([...args, '--json']);
    expect(json.code).toBe(exitCode);
    expect(JSON.parse(json.stdout)).toEqual({ error: { code, message: expect.stringContaining(remedy) } });
  });
});
