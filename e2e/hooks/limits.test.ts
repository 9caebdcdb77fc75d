/** @module-tag slow */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openInProcess } from '@support/in-process.ts';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';
import { promptWith } from '../terminals/user.ts';
import { afterSetup, clockTime, commandIn, inSeconds, isTurn, LABELS } from './user.ts';

/** These leave the notice to tmux's status line and the terminal, having no way of their own. */
const MUTE = ['claude', 'codex'];

describe.skipIf(lacksAgents() || lacksProgram('tmux'))('a real agent at its usage limit', () => {
  it.each(Object.keys(LABELS))(
    '%s is known to be out, says what to type, and hands off with no model',
    async (agent) => {
      const { world, tmux, model, open, say, ask, reads, sees, newPane, handoffs } = await afterSetup();
      const client = await tmux.attach();
      const pane = await open(agent);
      const output = join(world.home, 'pane-output');
      tmux.run('pipe-pane', '-t', pane, `cat > ${output}`);
      await ask(pane, 'Never touch the tide tables');
      // In the middle of a minute, since some agents give only the wait.
      const limitUntil = inSeconds(7200) - (inSeconds(0) % 60) + 30;
      model.reply = () => ({ limitUntil });
      await say(pane, 'Round the feet');
      if (agent === 'gemini') await tmux.choose(pane, 'Stop');

      const notice = `${LABELS[agent]} is back at ${clockTime(limitUntil)}`;
      if (MUTE.includes(agent)) {
        await expect.poll(client.screen).toContain(notice);
        await expect.poll(() => readFileSync(output, 'utf8')).toContain(`\x1b]9;Baton: ${notice}`);
      } else await reads(pane, notice);
      const [session] = (await world.json(['list', '--agent', agent])).sessions;
      expect(session.state).toBe('usage-limit');
      expect(Math.abs(Date.parse(session.limitResetsAt) / 1000 - limitUntil)).toBeLessThan(20);

      const goal = 'Fix "it"; $(touch x) #1';
      await say(pane, `${commandIn(agent, 'handoff')} ${goal}`);
      // pi gives its own terminal to the review.
      const review = agent === 'pi' ? pane : (await newPane([tmux.first, pane])).id;
      await sees(review, 'which agent');
      await sees(review, `${notice}`);
      tmux.press(review, 'Enter');
      await sees(review, 'Launching in');
      expect(tmux.screen(review)).toContain(goal);
      const [{ target }] = await handoffs();
      expect(target.agent).toBe(agent === 'claude' ? 'codex' : 'claude');
      expect(world.mock.requests.filter(({ text }) => text.includes('touch x'))).toEqual([]);
    },
  );

  it.each([
    ['claude', 'codex'],
    ['opencode', 'pi'],
  ])('%s sends no request after the reset once it is handed off to %s', async (agent, to) => {
    const { world, tmux, model, open, say, ask, sees, newPane, trustHooks } = await afterSetup();
    const pane = await open(agent);
    await ask(pane, 'Never touch the tide tables');
    const limitUntil = inSeconds(60);
    const isSuccessor = ({ text }) => text.includes('Handoff: h_');
    model.reply = (request) =>
      isSuccessor(request) || inSeconds(0) >= limitUntil ? { text: 'On it.' } : { limitUntil };
    await say(pane, 'Round the feet');
    await expect.poll(async () => (await world.json(['list'])).sessions[0].state).toBe('usage-limit');
    // From outside, since anything typed in Claude Code ends its wait.
    await world.json(['handoff', 'last', '--to', to, '--tab', '--yes'], { env: tmux.inside(pane) });
    const next = (await newPane([tmux.first, pane])).id;
    if (to === 'codex') await trustHooks(next);
    await sees(next, 'On it.');
    expect(await promptWith(world, 'Handoff: h_')).toContain('Never touch the tide tables');

    const sent = world.mock.requests.length;
    await expect.poll(() => tmux.screen(pane), { timeout: 150_000 }).toContain(`was handed off to ${LABELS[to]}`);
    expect(world.mock.requests.slice(sent).filter(isTurn)).toEqual([]);
    await ask(pane, 'I am back');
  });

  it('is followed by the next agent with nobody typing', async () => {
    const { world, tmux, model, open, say, ask, sees, newPane, trustHooks, handoffs } = await afterSetup();
    const { api } = await openInProcess(world);
    const agentArgs = { codex: ['--dangerously-bypass-approvals-and-sandbox'] };
    await api('PATCH', '/settings', { handOffAtLimit: true, agentOrder: ['codex', 'pi'], agentArgs });
    const pane = await open('claude');
    await ask(pane, 'Never touch the tide tables');
    model.reply = ({ protocol }) => (protocol === 'chat' ? { text: 'On it.' } : { limitUntil: inSeconds(7200) });
    await say(pane, 'Round the feet');

    const second = await newPane([tmux.first, pane]);
    await trustHooks(second.id);
    const third = await newPane([tmux.first, pane, second.id]);
    await sees(third.id, 'On it.');
    const requestOf = (protocol) =>
      world.mock.requests.findLast((request) => request.protocol === protocol && isTurn(request));
    expect(requestOf('chat').text).toContain('Never touch the tide tables');
    expect(requestOf('responses').text).not.toContain('danger-full-access');
    expect(await handoffs()).toMatchObject(['pi', 'codex'].map((agent) => ({ target: { agent, cwd: world.cwd } })));
  });

  it('is resumed in the next agent by a hotkey', async () => {
    const { world, tmux, model, open, say, ask, sees, newPane, trustHooks, handoffs } = await afterSetup();
    tmux.run('source-file', join(world.home, '.tmux.conf'));
    const client = await tmux.attach();
    const pane = await open('claude');
    await ask(pane, 'Never touch the tide tables');
    model.reply = () => ({ limitUntil: inSeconds(7200) });
    await say(pane, 'Round the feet');
    await expect.poll(client.screen).toContain('carry on in Codex');

    client.press('C-b', 'B', 'r');
    const next = (await newPane([tmux.first, pane])).id;
    await trustHooks(next);
    await sees(next, 'Round the feet');
    expect((await ask(next, 'Go on')).text).toContain('Never touch the tide tables');
    expect(await handoffs()).toMatchObject([{ mode: 'transcript', target: { agent: 'codex' } }]);
  });

  it.each([
    ['claude', 900_000],
    ['codex', 230_000],
    ['pi', 110_000],
  ])('%s says once that its context is nearly full', async (agent, inputTokens) => {
    const { tmux, open, ask, reads } = await afterSetup();
    const pane = await open(agent);
    await ask(pane, 'Read it all', { inputTokens });
    await reads(pane, `full. Type ${commandIn(agent, 'handoff')}`);
    await ask(pane, 'And the rest', { inputTokens });
    await ask(pane, 'Thank you');
    expect(tmux.screen(pane).match(/the context is/g)).toHaveLength(1);
  });

  it.each([
    ['gemini', 950_000],
    ['opencode', 900_000],
  ])('%s says that its context is nearly full', async (agent, inputTokens) => {
    const { world, open, ask, reads } = await afterSetup();
    const file = join(world.home, '.config/opencode/opencode.json');
    const config = JSON.parse(readFileSync(file, 'utf8'));
    config.provider.mock.models['mock-1'].limit = { context: 1_000_000, output: 1000 };
    writeFileSync(file, JSON.stringify(config));
    const pane = await open(agent);
    await ask(pane, 'Read it all', { inputTokens });
    await reads(pane, 'Baton: the context is 9');
  });
});
