import { addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';
import { connectMcp, insideClaude } from '../mcp/client.ts';
import { NOTE, notes } from '../models/support.ts';
import { hookOf, withPastedChild } from './events.ts';
import { afterSetup, commandIn, isTurn } from './user.ts';

it('a parent’s message reaches its child once, and one that never did is named in the report', async () => {
  const { world, parent, child, id } = await withPastedChild();
  await world.json(['index']);
  const { call } = await connectMcp(world, insideClaude(parent));
  await call('handoff_message', { message: 'The cap is per user.' });
  expect((await hookOf(world, parent, 'UserPromptSubmit')).context).not.toContain('per user');
  expect((await hookOf(world, child, 'UserPromptSubmit')).context).toContain('The cap is per user.');
  expect((await hookOf(world, child, 'Stop')).stdout).toBe('');

  await call('handoff_message', { message: 'Leave the docs.' });
  await world.json(['complete', id]);
  const { report } = (await world.json(['handoffs', id])).handoffs[0];
  expect(report).toContain('It never got these messages of yours:\n- Leave the docs.');
  expect(report).not.toContain('per user');
});

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('a real child', { tags: 'slow' }, () => {
  it.each(['claude', 'codex', 'pi', 'gemini', 'opencode', 'copilot', 'qwen'])(
    '%s hears from its parent, answers, and ends on /complete',
    async (agent) => {
      const { world, tmux, model, say, ask, sees, reads, newPane, trustHooks, handoffs } = await afterSetup();
      const parent = addSession(world, 'claude');
      const { call } = await connectMcp(world, insideClaude(parent));
      const args = ['handoff', parent.id, '--to', agent, '--goal', 'Look', '--tab', '--yes'];
      const { id } = await world.json(args, { env: tmux.inside() });
      const pane = (await newPane()).id;
      let sent;
      model.reply = async (request) => {
        if (isTurn(request)) sent ??= call('handoff_message', { message: 'The cap is per user.' });
        await sent;
        return { text: request.text.includes('per user') ? 'Per user it is.' : 'I looked.' };
      };
      if (agent === 'codex') await trustHooks(pane);
      if (['gemini', 'opencode', 'copilot', 'qwen'].includes(agent)) {
        await world.mock.waitFor(isTurn, 60_000);
        await sent;
        await sees(pane, 'I looked.');
        expect((await ask(pane, 'Anything else')).text).toContain('The cap is per user.');
      } else await sees(pane, 'Per user it is.');

      await say(pane, `${commandIn(agent, 'tell-main')} Check the cap`);
      await expect
        .poll(async () => (await hookOf(world, parent, 'UserPromptSubmit')).context)
        .toContain('Check the cap');
      await say(pane, `${commandIn(agent, 'complete')} `);
      await expect.poll(async () => (await handoffs())[0].report).toContain(id);
      tmux.type(pane, 'echo back in the $((1 + 1))nd shell');
      await reads(pane, 'back in the 2nd shell');
      expect(tmux.run('display-message', '-p', '-t', pane, '#{alternate_on} #{mouse_any_flag}')).toBe('0 0');
      expect(world.mock.requests.filter(({ text }) => text.includes('Check the cap'))).toEqual([]);
    },
  );

  it.each([
    ['writes its own report', notes, NOTE],
    ['is reported on by the rules if it cannot', () => ({ text: 'No.' }), 'I looked.'],
  ])('on /complete %s, once the user has agreed to a model', async (_, write, expected) => {
    const { world, tmux, model, say, sees, newPane, handoffs } = await afterSetup();
    await (await openInProcess(world)).api('PATCH', '/settings', { writer: 'auto' });
    const asksForNotes = ({ text }) => text.includes('handoff notes');
    const writes = () => write({ section: 'decisions', text: NOTE, sources: [2] });
    model.reply = (request) => (asksForNotes(request) ? writes() : { text: 'I looked.' });
    const parent = addSession(world, 'claude');
    const args = ['handoff', parent.id, '--to', 'pi', '--goal', 'Look', '--writer', 'rules', '--tab', '--yes'];
    await world.json(args, { env: tmux.inside() });
    const pane = (await newPane()).id;
    await sees(pane, 'I looked.');
    await say(pane, '/complete ');
    await expect.poll(async () => (await handoffs())[0].report).toContain(expected);
    expect(world.mock.requests.find(asksForNotes).messages).toContainEqual({ role: 'assistant', text: 'I looked.' });
  });
});
