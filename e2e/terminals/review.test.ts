/** @module-tag slow */
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';
import { AWKWARD } from './probe.ts';
import { promptWith, userInTmux, WRITTEN } from './user.ts';

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the review in the terminal', () => {
  it('launches when left alone, with the goal and the folder unchanged, and only once', async () => {
    const { world, source, tmux, newPane, sees, handoffs } = await userInTmux();
    const cwd = join(world.cwd, AWKWARD);
    mkdirSync(cwd);
    const args = ['handoff', source.id, '--to', 'pi', '--goal', AWKWARD, '--cwd', cwd, '--split', 'down'];
    const { brief, command } = await world.json(args, { env: tmux.inside() });
    const pane = await newPane();
    expect(pane).toMatchObject({ left: 0, focused: true });
    await sees(pane.id, 'Launching in');

    expect(await promptWith(world, AWKWARD)).toBe(brief.trimEnd());
    await expect.poll(handoffs).toMatchObject([{ status: 'running', child: { cwd } }]);
    expect([cwd, world.cwd].filter((folder) => existsSync(join(folder, 'ran')))).toEqual([]);

    const again = await world.baton(command.slice(2));
    expect(again.code).toBe(1);
    expect(again.stderr).toContain(`baton resume ${(await handoffs())[0].child.ref}`);

    tmux.press(pane.id, 'C-d');
    await expect.poll(handoffs).toMatchObject([{ status: 'interrupted' }]);
    tmux.type(pane.id, 'echo $((6 * 7))nd');
    await sees(pane.id, '42nd');
  });

  it('stops the clock on a key, and keeps the edited draft on Esc', async () => {
    const { world, source, tmux, typeBaton, sees, handoffs } = await userInTmux({
      env: { EDITOR: 'sed -i "s/^Fix it/Fix it gently/"' },
    });
    typeBaton(['handoff', source.id, '--to', 'pi', '--goal', 'Fix it']);
    await sees(tmux.first, 'Launching in');
    tmux.press(tmux.first, 'Down');
    await sees(tmux.first, 'Waiting');
    tmux.press(tmux.first, 'e');
    await expect.poll(() => tmux.screen()).toMatch(/Fix it gently[\s\S]*Waiting/);
    tmux.press(tmux.first, 'Escape');
    await sees(tmux.first, 'The draft is kept');
    const [{ id, status }] = await handoffs();
    expect(status).toBe('draft');
    expect(world.mock.requests).toEqual([]);

    typeBaton(['launch', id]);
    await sees(tmux.first, 'Launching in');
    tmux.press(tmux.first, 'Enter');
    await promptWith(world, 'Fix it gently');
  });

  it('asks for the agent and the goal in the new pane', async () => {
    const { world, tmux, typeBaton, newPane, sees, handoffs } = await userInTmux();
    typeBaton(['handoff', '--split', 'right']);
    const { id } = await newPane();
    await sees(id, 'which agent');
    tmux.press(id, 'Down', 'Down', 'Enter');
    await sees(id, 'What should it do');
    tmux.type(id, 'Add the dead-letter table');
    await sees(id, 'Launching in');
    tmux.press(id, 'Enter');
    await promptWith(world, 'Add the dead-letter table');
    expect(await handoffs()).toMatchObject([{ target: { agent: 'pi' } }]);
  });

  it('does not count down or launch while the draft is over its budget', async () => {
    const { source, tmux, typeBaton, sees, handoffs } = await userInTmux({ env: { EDITOR: 'seq 900 >>' } });
    typeBaton(['handoff', source.id, '--to', 'pi', '--goal', 'Fix it', '--budget', '500']);
    await sees(tmux.first, 'Launching in');
    tmux.press(tmux.first, 'e');
    await expect.poll(() => tmux.screen()).toMatch(/900[\s\S]*Waiting/);
    tmux.press(tmux.first, 'Enter');
    await sees(tmux.first, 'cannot launch');
    expect(await handoffs()).toMatchObject([{ status: 'draft' }]);
  });

  it('runs a slow writer in the new pane, and sends a brief too long for a tmux command', async () => {
    let answer;
    const answered = new Promise((resolve) => {
      answer = resolve;
    });
    const { world, source, tmux, newPane, sees } = await userInTmux({
      reply: ({ toolNames }) => (toolNames.includes('bash') ? undefined : answered),
    });
    const goal = `Log each port: ${'Brest, Dover, '.repeat(1500)}Oban`;
    const env = { ...tmux.inside(), BATON_MODEL: 'compatible/mock-1', BATON_MODEL_BASE_URL: `${world.mock.url}/v1` };
    const args = ['handoff', source.id, '--to', 'pi', '--goal', goal, '--writer', 'model', '--tab', '--yes'];
    await world.json(args, { env });
    await sees((await newPane()).id, 'Writing the brief');
    answer({ text: WRITTEN });
    expect(await promptWith(world, '- Round to centimetres')).toContain(goal);
  });

  it('offers a model once, and launches the offline draft on Enter while that writes', async () => {
    const { world, source, tmux, typeBaton, sees } = await userInTmux({
      reply: ({ toolNames }) => (toolNames.includes('bash') ? undefined : new Promise(() => {})),
    });
    typeBaton(['handoff', source.id, '--to', 'pi', '--goal', 'Fix it']);
    await sees(tmux.first, 'Launching in');
    expect(tmux.screen()).toMatch(/Have Claude Code write a better brief[\s\S]*a Always · t This time · n Never/);
    expect(world.mock.requests).toEqual([]);
    tmux.press(tmux.first, 'a');
    await sees(tmux.first, 'Esc stop writing · Claude Code');
    tmux.press(tmux.first, 'Enter');
    await promptWith(world, '## Your task\nFix it');
    expect((await (await world.serve()).api('GET', '/settings')).writer).toBe('auto');
  });

  it('shows what the model wrote after This time, and waits', async () => {
    const { world, source, tmux, typeBaton, sees } = await userInTmux({
      reply: ({ toolNames }) => (toolNames.includes('bash') ? undefined : { text: WRITTEN }),
    });
    typeBaton(['handoff', source.id, '--to', 'pi', '--goal', 'Fix it']);
    await sees(tmux.first, 'Launching in');
    tmux.press(tmux.first, 't');
    await expect.poll(() => tmux.screen()).toMatch(/Written by Claude Code[\s\S]*Waiting/);
    tmux.press(tmux.first, 'Enter');
    await promptWith(world, '- Round to centimetres');
    expect(await (await world.serve()).api('GET', '/settings')).toMatchObject({ writer: 'rules', offersModel: true });
  });

  it('replaces the calling pane only once the review is accepted', async () => {
    const { world, source, tmux, newPane, sees } = await userInTmux();
    const [before] = tmux.panes();
    async function review(key) {
      await world.json(['handoff', source.id, '--to', 'pi', '--goal', 'Take over', '--replace'], {
        env: tmux.inside(),
      });
      const { id } = await newPane();
      await sees(id, 'Launching in');
      tmux.press(id, key);
      await expect.poll(tmux.panes).toHaveLength(1);
      return tmux.panes()[0];
    }
    expect(await review('Escape')).toEqual(before);
    const after = await review('Enter');
    expect(after.id).toBe(before.id);
    expect(after.pid).not.toBe(before.pid);
    await promptWith(world, 'Take over');
  });
});

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('placing a launch', () => {
  it('splits the identified pane from the dashboard', async () => {
    const { world, source, tmux, newPane } = await userInTmux();
    const server = await world.serve(undefined, { env: tmux.inside() });
    const identified = tmux.run('new-window', '-d', '-P', '-F', '#{pane_id}');
    expect(await world.json(['identify'], { env: tmux.inside(identified) })).toEqual({
      terminal: 'tmux',
      pane: identified,
    });
    const { terminals } = await server.api('GET', '/machine');
    expect(terminals.find(({ name }) => name === 'tmux').placements).toEqual(['right', 'left', 'up', 'down', 'tab']);

    const target = { agent: 'pi', terminal: 'tmux', placement: 'left', background: true };
    const { id, version } = await server.api('POST', '/handoffs', {
      session: source.id,
      goal: 'From the page',
      target,
    });
    await server.api('POST', `/handoffs/${id}/launch`, { version });
    const { window } = tmux.panes().find((pane) => pane.id === identified);
    expect(await newPane([tmux.first, identified])).toMatchObject({ window, left: 0, focused: false });
    await promptWith(world, 'From the page');
  });

  it('gives the reason and the command when the terminal cannot open, and keeps the draft', async () => {
    const { world, source, tmux, sees, handoffs } = await userInTmux();
    const env = { TMUX: `${world.root}/no-server,1,0`, TMUX_PANE: '%0' };
    const args = ['handoff', source.id, '--to', 'pi', '--goal', 'By hand', '--split', 'up', '--yes'];
    const { code, stderr } = await world.baton(args, { env });
    expect(code).toBe(1);
    expect(stderr).toMatch(/Could not open tmux: .*no-server/);
    expect(await handoffs()).toMatchObject([{ status: 'draft' }]);

    tmux.type(tmux.first, /Run this in any terminal: (.*)/.exec(stderr)[1]);
    await promptWith(world, 'By hand');
    await sees(tmux.first, 'By hand');
  });

  it('refuses a placement that the terminal lacks, and a folder that is gone', async () => {
    const { world, source, tmux, handoffs } = await userInTmux();
    const refused = await world.baton(['handoff', source.id, '--terminal', 'xterm', '--split', 'up']);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('It can do: window') });
    expect(await handoffs()).toEqual([]);

    rmSync(world.cwd, { recursive: true });
    const gone = await world.baton(['handoff', source.id, '--tab'], { env: tmux.inside(), cwd: world.home });
    expect(gone).toMatchObject({ code: 1, stderr: expect.stringContaining(`${world.cwd} does not exist`) });
    expect(tmux.panes()).toHaveLength(1);
  });
});
