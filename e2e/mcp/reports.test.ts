/** @module-tag slow */
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it, vi } from 'vitest';
import { withPastedChild } from '../hooks/events.ts';
import { promptWith, userInTmux, WRITTEN } from '../terminals/user.ts';
import { connectMcp, insideClaude } from './client.ts';

const hookOf = (world, parent, ...flags) =>
  world.baton(['reports', '--hook', ...flags], {
    input: JSON.stringify({ session_id: parent.id, hook_event_name: 'BeforeAgent' }),
  });

/** A real pi that has answered once, in a split. */
async function withRunningChild() {
  const user = await userInTmux({ reply: () => ({ text: 'I looked at the cap.' }) });
  const { world, source, tmux } = user;
  const args = ['handoff', source.id, '--to', 'pi', '--goal', 'Look', '--split', 'right', '--report-back', '--yes'];
  const { id } = await world.json(args, { env: tmux.inside() });
  const pane = await user.newPane();
  await expect.poll(async () => (await user.handoffs())[0].child?.messageCount).toBe(2);
  return { ...user, id, pane };
}

describe('reporting back', () => {
  it('reaches the parent once, however many ask at the same time', async () => {
    const { world, parent, child, id } = await withPastedChild();
    expect((await hookOf(world, parent)).stdout).toBe('');
    for (const _ of [1, 2]) {
      expect(await world.json(['complete'], { env: insideClaude(child) })).toEqual({ id, status: 'completed' });
    }

    const { call } = await connectMcp(world, insideClaude(parent));
    const hooks = [1, 2, 3].map(async () => (await hookOf(world, parent)).stdout);
    const reports = (await Promise.all([...hooks, call('handoff_result', {})])).filter((text) =>
      text.includes('# Report'),
    );
    expect(reports).toHaveLength(1);
    const [handoff] = (await world.json(['handoffs', id])).handoffs;
    expect(reports[0]).toContain(handoff.report);
    for (const fact of ['completed', 'src/cap.ts', 'also log the attempt number', `baton show ${handoff.child.ref}`]) {
      expect(handoff.report).toContain(fact);
    }
    expect(handoff.report).not.toContain('src/tide.js');
  });

  it('wakes a waiting parent with a message, and a cancelled wait takes nothing', async () => {
    const { world, parent, child, id } = await withPastedChild();
    const [asParent, asChild] = [
      await connectMcp(world, insideClaude(parent)),
      await connectMcp(world, insideClaude(child)),
    ];
    const waiting = asParent.call('handoff_result', { wait: true });
    await asChild.call('handoff_report', { message: 'Is 8 the right cap?' });
    expect(await waiting).toContain('Is 8 the right cap?');

    const cancel = new AbortController();
    const cancelled = asParent.call('handoff_result', { wait: true }, { signal: cancel.signal });
    cancel.abort();
    await expect(cancelled).rejects.toThrow();
    await asChild.call('handoff_report', { finish: true });
    // The parent's own server may be the one that is writing the report.
    const delivered = async () => (await hookOf(world, parent, '--context-json')).stdout;
    const { hookSpecificOutput } = JSON.parse(await vi.waitUntil(delivered, 60_000));
    expect(hookSpecificOutput).toEqual({
      hookEventName: 'BeforeAgent',
      additionalContext: expect.stringContaining(id),
    });
  });

  it('can be asked for later in the dashboard, and shows on the parent', async () => {
    const { world, parent, id } = await withPastedChild();
    const { api } = await world.serve();
    for (const _ of [1, 2])
      expect((await api('POST', `/handoffs/${id}/report`, {})).report).toContain('It has not ended');
    await api('POST', `/handoffs/${id}/complete`, {});
    await expect
      .poll(async () => (await api('GET', `/sessions/${parent.id}`)).reports)
      .toMatchObject([{ handoffId: id, ending: 'completed' }]);
    expect((await hookOf(world, parent)).stdout.match(/^# Report/gm)).toHaveLength(1);
  });

  it.each([
    ['writes it', { text: WRITTEN }, 'Round to centimetres'],
    ['fails, and the rules write it', { status: 400 }, 'src/cap.ts'],
  ])('goes to the chosen writer, which %s', async (_, answer, expected) => {
    const { world, parent, id } = await withPastedChild({ reply: () => answer });
    const server = await world.serve();
    await server.api('PATCH', '/settings', {
      writer: 'model',
      model: 'compatible/mock-1',
      modelBaseUrl: `${world.mock.url}/v1`,
    });
    await server.stop();
    await world.json(['complete', id]);
    const { stdout } = await hookOf(world, parent);
    expect(world.mock.requests).not.toEqual([]);
    expect(stdout).toContain(expected);
    expect(stdout).toContain('also log the attempt number');
  });

  it('tells of a child that failed before it said anything', async () => {
    const world = await scratchWorld();
    const parent = addSession(world, 'claude');
    addRecordingAgent(world, 'codex', 'process.exit(3)');
    const { id } = await world.json(['handoff', parent.id, '--to', 'codex', '--report-back']);
    await world.baton(['launch', id]);
    expect((await hookOf(world, parent)).stdout).toMatch(/failed[\s\S]*Codex exited with code 3/);
  });

  it('says so when there is no parent or no child, and a hook never fails', async () => {
    const world = await scratchWorld();
    const session = addSession(world, 'claude');
    const { id } = await world.json(['handoff', session.id, '--print']);
    expect((await world.baton(['complete'], { env: insideClaude(session) })).stderr).toContain('no parent');
    expect((await world.baton(['complete', id])).stderr).toContain('has not been launched');
    for (const options of [{ input: '{oops' }, { input: '{"session_id":"x"}', env: { BATON_HOME: session.file } }]) {
      expect(await world.baton(['reports', '--hook'], options)).toMatchObject({ code: 0, stdout: '' });
    }
  });
});

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('the report of a child that is killed', () => {
  it('is written by the next hook when Baton is killed with it', async () => {
    const { world, source, pane } = await withRunningChild();
    process.kill(-pane.pid, 'SIGKILL');
    await expect
      .poll(async () => (await hookOf(world, source)).stdout)
      .toMatch(/interrupted[\s\S]*I looked at the cap/);
    expect((await hookOf(world, source)).stdout).toBe('');
  });

  it('opens the next resume of the parent when its pane is closed', async () => {
    const { world, source, tmux, id, pane, typeBaton, handoffs } = await withRunningChild();
    tmux.run('kill-pane', '-t', pane.id);
    const server = await world.serve();
    await expect.poll(async () => (await handoffs())[0].report).toContain('interrupted');
    await server.stop();
    typeBaton(['resume', source.id]);
    expect(await promptWith(world, `Report: ${id}`)).toContain('I looked at the cap');
    expect((await hookOf(world, source)).stdout).toBe('');
  });
});
