import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';

const UNTIL_KILLED = 'setInterval(() => {}, 1000);';

async function setUp({ afterwards, target = 'codex', script } = {}) {
  const world = await scratchWorld();
  const session = addSession(world, 'claude', script);
  const starts = addRecordingAgent(world, target, afterwards);
  const prepare = (...args) => world.json(['handoff', session.id, '--to', target, '--yes', ...args]);
  const status = async (id) => (await world.json(['handoffs', id])).handoffs[0];
  return { world, session, starts, prepare, status };
}

describe('baton handoff', () => {
  it('prints a saved draft within its budget, which baton check agrees with', async () => {
    const { world, session, status } = await setUp();
    const draft = await world.json(['handoff', session.id, '--print', '--budget', '2k', '--goal', 'Fix the rounding']);
    expect(draft).toMatchObject({
      status: 'draft',
      budget: 2000,
      writer: 'rules',
      brief: expect.stringMatching(/## Your task\nFix the rounding\s*$/),
    });
    expect(await status(draft.id)).toMatchObject({ status: 'draft', sourceId: session.id, childId: null });

    const file = join(world.data, 'handoffs', draft.id, 'brief.md');
    expect(await world.json(['check', file, '--budget', '2k'])).toMatchObject({ tokens: draft.tokens, ok: true });
    const utf16 = Buffer.from(`\ufeff${draft.brief}`, 'utf16le');
    for (const input of [`\ufeff${draft.brief}`, utf16, Buffer.from(utf16).swap16()])
      expect(await world.json(['check', '-'], { input })).toMatchObject({ tokens: draft.tokens });
    writeFileSync(file, 'tide '.repeat(26_000));
    const tooLarge = await world.baton(['check', file, '--json']);
    expect([tooLarge.code, JSON.parse(tooLarge.stdout).ok]).toEqual([1, false]);
  });

  it('takes a transcript’s budget from the flag, else from BATON_, else from CASR_', async () => {
    const { world, session } = await setUp();
    const budgetWith = async (env, ...args) =>
      (await world.json(['handoff', session.id, '--print', '--mode', 'transcript', ...args], { env })).budget;
    const casr = { CASR_MAX_CONTEXT_TOKENS: '30000' };
    const both = { ...casr, BATON_MAX_CONTEXT_TOKENS: '20k' };
    expect(await budgetWith(casr)).toBe(30_000);
    expect(await budgetWith(both)).toBe(20_000);
    expect(await budgetWith(both, '--max-context-tokens', '5k')).toBe(5000);
  });

  it('uses nothing after --at, in the brief or in the transcript', async () => {
    const beats = [
      { user: 'Import the stations' },
      { assistant: 'Imported' },
      { compaction: 'Later: the zeppelin' },
      { user: 'Paint the zeppelin' },
      { assistant: 'Painted' },
    ];
    const { world, prepare, status } = await setUp({ script: { beats, title: 'Stations' } });
    const { id, brief } = await prepare('--at', '2', '--mode', 'transcript');
    const written = (await world.json(['show', (await status(id)).childId])).messages.map(({ text }) => text);
    expect(written).toEqual([expect.stringMatching(/Import the stations$/), 'Imported', brief, expect.any(String)]);
    expect(brief).not.toContain('zeppelin');
  });

  it.each([
    [['--budget', '100'], 2, 'bad_budget'],
    [['--mode', 'all'], 2, 'usage'],
    [['--effort', 'heroic'], 2, 'bad_effort'],
    [['--terminal', 'teletype'], 2, 'unknown_terminal'],
    [['--at', '999'], 1, 'message_not_found'],
    [['--cwd', 'nowhere'], 1, 'folder_missing'],
    [['--to', 'pi'], 1, 'agent_missing'],
    [['--worktree'], 1, 'worktree_failed'],
  ])('explains %j', async (args, exitCode, code) => {
    const { world, session } = await setUp({ target: 'claude' });
    const failed = await world.baton(['handoff', session.id, '--yes', '--json', ...args]);
    expect([failed.code, JSON.parse(failed.stdout).error.code]).toEqual([exitCode, code]);
  });

  it('masks in the transcript a password that only an earlier message gave away', async () => {
    const password = 'tr0ub4dor-h0rse-77';
    const beats = [
      { user: `Set DATABASE_PASSWORD=${password}` },
      { assistant: 'Set.' },
      { compaction: 'Setting up.' },
      { user: `Log in with ${password}` },
      { assistant: 'Done.' },
    ];
    const { world, prepare, status } = await setUp({ script: { beats } });
    const { id } = await prepare('--mode', 'transcript');
    const { stdout } = await world.baton(['show', (await status(id)).childId, '--reveal']);
    expect(stdout).toContain('Log in with [secret masked]');
  });

  it('refuses a session with no conversation', async () => {
    const { world, session } = await setUp({ script: { beats: [], title: 'Never used' } });
    expect(await world.baton(['handoff', session.id, '--print'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no conversation'),
    });
  });
});

describe('baton launch', () => {
  it("starts the agent once, with the brief as an argument and the caller's folders", async () => {
    const { world, session, starts, status } = await setUp();
    const goal = `Keep "quotes", $(touch pwned); # and\nnewlines`;
    const codexHome = join(world.root, 'codex home');
    mkdirSync(join(world.cwd, 'sub $(dir)'));
    const args = [
      'handoff',
      session.id,
      '--to',
      'codex',
      '--yes',
      '--goal',
      goal,
      '--cwd',
      'sub $(dir)',
      '--',
      '--search',
    ];
    const {
      id,
      brief,
      command,
      status: prepared,
    } = await world.json(args, { env: { CODEX_HOME: codexHome, OPENAI_API_KEY: 'never-stored' } });
    expect([prepared, starts()]).toEqual(['ready', []]);

    const pane = { env: { BATON_HOME: '', PATH: '/usr/bin:/bin', CLAUDE_CODE_CHILD_SESSION: '1', CLAUDECODE: '1' } };
    const launches = await Promise.all([1, 2, 3].map(() => world.baton(command.slice(2), pane)));
    expect(launches.map(({ code }) => code).sort()).toEqual([0, 1, 1]);
    expect(launches.find(({ code }) => code === 1).stderr).toContain('already launched');

    const [{ args: received, cwd, env }, ...more] = starts();
    expect([received[0], cwd, more]).toEqual(['resume', join(world.cwd, 'sub $(dir)'), []]);
    expect(received.join(' ')).not.toContain(goal);
    const { messages } = await world.json(['show', received[1]], { env: { CODEX_HOME: codexHome } });
    expect(messages[0]).toMatchObject({ kind: 'user', text: brief });
    expect(brief).toContain(goal);
    expect(received).toContain('--search');
    expect(env).toMatchObject({ CODEX_HOME: codexHome, BATON_HOME: world.data, BATON_HANDOFF: id });
    expect(
      Object.keys(env).filter((name) => /^(CLAUDECODE|CLAUDE_CODE_CHILD_SESSION|OPENAI_API_KEY)$/.test(name)),
    ).toEqual([]);
    expect(existsSync(join(env.PATH.split(delimiter)[0], 'baton'))).toBe(true);
    expect((await status(id)).status).toBe('interrupted');
  });

  it('records a failure and a killed pane', async () => {
    const failing = await setUp({ afterwards: 'process.exit(3);' });
    const { id } = await failing.prepare();
    expect((await failing.world.baton(['launch', id])).code).toBe(1);
    expect(await failing.status(id)).toMatchObject({ status: 'failed', error: 'Codex exited with code 3.' });

    const { world, starts, prepare, status } = await setUp({ afterwards: UNTIL_KILLED });
    const killed = await prepare();
    const pane = world.start(['launch', killed.id], { detached: true });
    await expect.poll(starts).toHaveLength(1);
    expect((await status(killed.id)).status).toBe('running');
    process.kill(-pane.pid, 'SIGKILL');
    await expect.poll(async () => (await status(killed.id)).status).toBe('interrupted');
  });

  it('keeps the draft when the agent cannot start', async () => {
    const { world, prepare, status } = await setUp();
    const { id } = await prepare();
    writeFileSync(join(world.env.PATH.split(delimiter)[0], 'codex'), '#!/no/such/interpreter\n');
    expect(await world.baton(['launch', id])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('could not start'),
    });
    expect((await status(id)).status).toBe('draft');

    const starts = addRecordingAgent(world, 'codex');
    expect((await world.baton(['launch', id])).code).toBe(0);
    expect(starts()).toHaveLength(1);
  });

  it('runs in a new worktree and branch', async () => {
    const { world, starts, prepare } = await setUp();
    world.git('init', '-q');
    world.git('commit', '-qm', 'Start', '--allow-empty');
    writeFileSync(join(world.cwd, 'uncommitted.txt'), '');
    const { id } = await prepare('--worktree', '--goal', 'Round the result');
    await world.baton(['launch', id]);
    expect(world.git('-C', starts()[0].cwd, 'branch', '--show-current')).toBe('baton/round-the-result');
    expect(existsSync(join(starts()[0].cwd, 'uncommitted.txt'))).toBe(true);
  });

  it('sends the brief alone, and says why, when the transcript cannot be written', async () => {
    const printsTheFile = `console.log(require('node:fs').readFileSync(/of (.+) and/.exec(args.at(-1))[1], 'utf8'))`;
    const { world, starts, prepare } = await setUp({ afterwards: printsTheFile });
    writeFileSync(join(world.home, '.codex/sessions'), 'a file where the folder should be');
    const { id, brief, warnings } = await prepare('--mode', 'transcript');
    expect(warnings).toContainEqual(expect.stringContaining('the brief is sent alone'));
    expect((await world.baton(['launch', id])).stdout).toContain(brief);
    expect(starts()[0].args).not.toContain('resume');
    expect(readdirSync(join(world.home, '.codex')).sort()).toEqual(['config.toml', 'sessions']);
  });
});

describe('baton resume', () => {
  it("uses the agent's own resume, with the session's model", async () => {
    const { world, session, starts } = await setUp({ target: 'claude' });
    const { model } = (await world.json(['show', session.id])).session;
    await world.baton(['launch', (await world.json(['resume', session.id])).id]);
    expect(starts()[0].args.join(' ')).toContain(`--resume ${session.id}`);
    expect(starts()[0].args).toContain(model);
  });

  it('leaves the source waiting while a handoff to Codex is saved and not started', async () => {
    const { world, session } = await setUp();
    const { id } = await world.json(['handoff', session.id, '--to', 'codex', '--yes']);
    expect((await world.json(['show', session.id])).session.handedOff).toBe(false);
    expect((await world.baton(['complete', id])).stderr).toContain('has not been launched');
  });

  it("keeps the session's title in another agent, and becomes `last` only once it has started", async () => {
    const { world, session } = await setUp({ script: { title: 'Fix the tides' } });
    const last = async () => (await world.json(['show', 'last'])).session;
    const { id } = await world.json(['resume', 'last', '--to', 'codex']);
    expect((await last()).id).toBe(session.id);
    await world.baton(['launch', id]);
    expect(await last()).toMatchObject({ agent: 'codex', title: 'Fix the tides' });
  });

  it('warns when the session is open, and not for a fork', async () => {
    const { world, session, starts } = await setUp({ target: 'claude', afterwards: UNTIL_KILLED });
    world.start(['launch', (await world.json(['resume', session.id])).id]);
    await expect.poll(starts).toHaveLength(1);
    expect((await world.json(['list'])).sessions[0].state).toBe('running');
    expect((await world.json(['resume', session.id])).warnings).toEqual([expect.stringContaining('Fork it')]);
    expect((await world.json(['resume', session.id, '--fork'])).warnings).toEqual([]);
  });

  it('takes a child that has completed for open until its agent ends', async () => {
    const { world, starts, prepare, status } = await setUp({ afterwards: UNTIL_KILLED });
    const { id } = await prepare('--mode', 'transcript');
    world.start(['launch', id]);
    await expect.poll(starts).toHaveLength(1);
    await world.json(['complete', id]);
    const { child } = await status(id);
    expect(child.state).toBe('running');

    process.kill(starts()[0].pid);
    await expect.poll(async () => (await status(id)).child.state).not.toBe('running');
    await world.json(['forget', child.id]);
    expect(await status(id)).toMatchObject({ status: 'completed', child: null, report: null });
  });

  it('moves a session whose folder is gone to another, as a transcript', async () => {
    const { world, starts } = await setUp({ target: 'claude' });
    const { id, file } = addSession(world, 'claude', { cwd: join(world.home, 'deleted') });
    const before = readFileSync(file, 'utf8');
    expect(await world.baton(['resume', id])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/deleted does not exist.*--cwd/),
    });

    await world.baton(['launch', (await world.json(['resume', id, '--cwd', '~/project'])).id]);
    const [{ args, cwd }] = starts();
    const copy = await world.json(['show', args[args.indexOf('--resume') + 1]]);
    expect([cwd, copy.session.parentId, copy.messages[0].text]).toEqual([
      world.cwd,
      id,
      expect.stringContaining('feet conversion'),
    ]);
    expect(readFileSync(file, 'utf8')).toBe(before);
  });

  it('brings back a session that its agent deleted', async () => {
    const { world, session } = await setUp({ target: 'claude' });
    await world.json(['index']);
    rmSync(session.file);
    await world.json(['resume', session.id]);
    expect((await world.json(['list'])).sessions).toMatchObject([
      { parentId: session.id, gone: false },
      { id: session.id, gone: true },
    ]);
  });
});
