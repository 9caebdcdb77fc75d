import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { promptWith } from '../terminals/user.ts';
import { hookOf } from './events.ts';
import { afterSetup } from './user.ts';

it('a mistyped option after /handoff is an error, and reaches neither a draft nor the model', async () => {
  const world = await scratchWorld();
  const session = addSession(world, 'claude');
  addRecordingAgent(world, 'claude');
  await world.json(['setup', '--yes']);
  const { reply } = await hookOf(world, session, 'UserPromptSubmit', { prompt: '/handoff fix it --rihgt' });
  expect(reply).toEqual({ decision: 'block', reason: expect.stringContaining('Did you mean --right?') });
  expect((await world.json(['handoffs'])).handoffs).toEqual([]);
});

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('in a real agent', { tags: 'slow' }, () => {
  it.each(['claude', 'pi'])('%s takes --identify, and -model with a side', async (agent) => {
    const { tmux, open, ask, say, reads, sees, newPane, handoffs } = await afterSetup();
    const pane = await open(agent);
    await ask(pane, 'Measure the tide');
    await say(pane, '/handoff --identify');
    await reads(pane, 'beside this');
    await say(pane, '/handoff -model mock/mock-2 Round it --left');
    const review = await newPane([tmux.first, pane]);
    expect(review.left).toBe(0);
    await sees(review.id, 'Round it');
    expect(await handoffs()).toMatchObject([{ target: { agent, model: 'mock/mock-2', placement: 'left' } }]);
  });

  it('/handoff twice starts only the later one, and if that fails, says how to return', async () => {
    const { world, tmux, open, ask, say, sees, newPane, handoffs } = await afterSetup();
    const pane = await open('claude');
    await ask(pane, 'Measure the tide');
    await say(pane, '/handoff Round it');
    const first = (await newPane([tmux.first, pane])).id;
    await sees(first, 'which agent');
    await say(pane, '/handoff --to pi Round it up -- --no-such-flag');
    const second = (await newPane([tmux.first, pane, first])).id;
    await sees(second, 'Launching in');
    tmux.press(second, 'Space');

    tmux.press(first, 'Enter');
    await sees(first, 'Launching in');
    tmux.press(first, 'Enter');
    await sees(first, 'took this handoff’s place');
    tmux.press(second, 'Enter');
    await sees(pane, 'To return to the session that you left');
    expect(await handoffs()).toMatchObject([{ status: 'failed' }, { status: 'draft' }]);
    const [source] = (await world.json(['list', '--agent', 'claude'])).sessions;
    expect(tmux.screen(pane)).toContain(`baton resume ${source.ref}`);
  });

  it('a session that Baton resumed stops running when it is cleared', async () => {
    const { world, source, tmux, typeBaton, say, sees } = await afterSetup();
    const state = async () => (await world.json(['show', source.id])).session.state;
    typeBaton(['resume', source.id]);
    await sees(tmux.first, 'shift+tab');
    expect(await state()).toBe('running');
    await say(tmux.first, '/clear');
    await sees(tmux.first, '/pickup brings in');
    await expect.poll(state).not.toBe('running');
  });

  it('pi has /title and /session-index', async () => {
    const { world, open, ask, say, reads } = await afterSetup();
    const pane = await open('pi');
    await ask(pane, 'Measure the tide');
    await say(pane, '/title --Tides, "mostly"');
    await reads(pane, 'The title is now');
    expect((await world.json(['list', '--agent', 'pi'])).sessions).toMatchObject([{ title: '--Tides, "mostly"' }]);
    await say(pane, '/session-index');
    await reads(pane, '2 sessions');
  });

  it('pi edits the draft in its own editor', async () => {
    const { world, tmux, open, ask, say, sees, handoffs } = await afterSetup();
    const pane = await open('pi');
    await ask(pane, 'Measure the tide');
    await say(pane, '/handoff Round it --to pi');
    await sees(pane, 'Launching in');
    tmux.press(pane, 'e');
    await sees(pane, 'Edit the handoff');
    await say(pane, ' Mind the moon.');
    await sees(pane, 'Waiting ·');
    tmux.press(pane, 'Enter');
    expect(await promptWith(world, 'Mind the moon.')).toContain('Round it');
    const [{ id }] = await handoffs();
    expect((await world.baton(['handoffs', id])).stdout).toContain('Mind the moon.');
  });

  it('a pi child whose review is cancelled keeps the draft in its prompt', async () => {
    const { world, tmux, open, ask, say, sees, newPane } = await afterSetup();
    const pane = await open('pi');
    await ask(pane, 'Measure the tide');
    await say(pane, '/handoff --to pi Round it --right');
    const child = (await newPane([tmux.first, pane])).id;
    await sees(child, 'Launching in');
    const sent = world.mock.requests.length;
    tmux.press(child, 'Escape');
    await sees(child, 'Baton: the draft is in the prompt');
    expect(world.mock.requests).toHaveLength(sent);
    await say(child, ' Mind the moon.');
    expect(await promptWith(world, 'Mind the moon.')).toContain('Round it');
  });
});
