/** @module-tag slow */
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lacksAgents, lacksProgram } from '@support/needs.ts';
import { describe, expect, it } from 'vitest';
import { afterSetup, commandIn, isTurn, LABELS } from './user.ts';

const RULE = 'Never touch the tide tables';
const REMINDER = 'Baton: the conversation was compacted';
const SUMMARY = '<state_snapshot>Some work was done.</state_snapshot>';
/** Gemini CLI takes a reply that repeats itself for a loop. */
const FILLER = Array.from({ length: 100 }, () => `${randomUUID()} `).join('');
const CLEAR = { pi: '/new', opencode: '/new' };
const COMPACTED = {
  claude: 'Compacted',
  codex: 'ompacted',
  pi: 'ompacted',
  gemini: 'compressed',
  opencode: 'Some work',
};

const timesIn = ({ text }, part) => text.split(part).length - 1;

function changeSettings({ home }, file, change) {
  const settings = JSON.parse(readFileSync(join(home, file), 'utf8'));
  change(settings);
  writeFileSync(join(home, file), JSON.stringify(settings));
}

/** Codex refuses its own commands until the turn's last hook has ended, which is after the answer shows. */
async function command({ tmux, say }, pane, text) {
  const refusals = () => tmux.screen(pane).split('is disabled while').length;
  for (let before = 0; refusals() > before; await sleep(1500)) {
    before = refusals();
    await say(pane, text);
  }
}

/** An agent that has been given the rule, and enough since to have something to compact. Its summaries omit the rule. */
async function withRule(agent) {
  const user = await afterSetup();
  const { world, model, open, ask } = user;
  changeSettings(world, '.pi/agent/settings.json', (settings) => {
    settings.compaction = { keepRecentTokens: 10 };
  });
  changeSettings(world, '.config/opencode/opencode.json', ({ provider }) => {
    provider.mock.models['mock-1'].limit = { context: 100_000, output: 4000 };
  });
  model.reply = () => ({ text: SUMMARY });
  const pane = await open(agent);
  await ask(pane, RULE, { filler: FILLER });
  // Gemini CLI keeps a summary only if that is shorter than what the model last counted.
  await ask(pane, 'Round the feet', { inputTokens: 40_000 });
  return { ...user, pane };
}

function expectOneReminder(request) {
  expect(timesIn(request, REMINDER)).toBe(1);
  expect(request.text.split(REMINDER)[1]).toContain(RULE);
  expect(request.text).toContain('Some work was done');
}

async function typedIn({ json }, agent) {
  const [{ id }] = (await json(['list', '--agent', agent])).sessions;
  return (await json(['show', id])).messages.filter(({ kind }) => kind === 'user').map(({ text }) => text);
}

describe.skipIf(lacksAgents() || lacksProgram('tmux')).each(Object.keys(LABELS))('the real %s', (agent) => {
  it('is reminded of a rule after a compaction by hand', async () => {
    const user = await withRule(agent);
    const { world, pane, ask, reads } = user;
    await command(user, pane, agent === 'gemini' ? '/compress' : '/compact');
    await reads(pane, COMPACTED[agent]);
    expectOneReminder(await ask(pane, 'Now the metres'));
    expectOneReminder(await ask(pane, 'Now the inches'));
    expect((await typedIn(world, agent)).join()).not.toContain('Baton');
  });

  it('is reminded of a rule after a full context', async () => {
    const { world, pane, ask } = await withRule(agent);
    await ask(pane, 'Read it all', { inputTokens: 1_000_000 });
    const next = await ask(pane, 'Now the metres');
    // Gemini CLI compacts after its last hook before the request.
    expectOneReminder(agent === 'gemini' ? await ask(pane, 'Now the inches') : next);
    expect((await typedIn(world, agent)).join()).not.toContain('Baton');
  });

  it('picks up the session that was cleared, and only when asked', async () => {
    const user = await afterSetup();
    const { world, open, say, ask, reads, tmux } = user;
    const pane = await open(agent);
    const { length } = world.mock.requests;
    await ask(pane, RULE);
    const [cleared] = (await world.json(['list', '--agent', agent])).sessions;
    await command(user, pane, CLEAR[agent] ?? '/clear');
    // Gemini CLI leaves the old session in the scrollback.
    const screen = () => {
      tmux.run('clear-history', '-t', pane);
      return tmux.screen(pane);
    };
    await expect.poll(screen).not.toContain(`Answer ${length}.`);
    const offer = `${commandIn(agent, 'pickup')} brings in a brief`;
    if (!['codex', 'opencode'].includes(agent)) await reads(pane, offer);
    expect((await ask(pane, 'Hello there')).text).not.toContain(RULE);
    if (agent === 'codex') await reads(pane, offer);

    await say(pane, `${commandIn(agent, 'pickup')} round the feet`);
    const request = await world.mock.waitFor((each) => isTurn(each) && each.text.includes('Handoff: h_'), 60_000);
    await reads(pane, 'All said.');
    expect(request.text).toMatch(/tide tables.*## Your task\nround the feet/s);
    const [session] = (await world.json(['list', '--agent', agent])).sessions;
    expect(session.parentId).toBe(cleared.id);
    expect(await typedIn(world, agent)).toEqual(['Hello there', `${commandIn(agent, 'pickup')} round the feet`]);
    expect((await world.json(['handoff', session.id, '--print'])).brief).toContain(`## Constraints\n- ${RULE}`);
  });

  it('hears once, on the way back, of a rule given two hops on', async () => {
    const { world, tmux, open, ask, reads, sees, typeBaton, newPane, trustHooks } = await afterSetup();
    const pane = await open(agent);
    await ask(pane, 'Round the feet');
    let [source, last] = [agent, pane];
    for (const to of ['claude', 'codex', 'pi'].filter((name) => name !== agent).slice(-2)) {
      const [{ id }] = (await world.json(['list', '--agent', source])).sessions;
      const known = tmux.panes().map((each) => each.id);
      typeBaton(['handoff', id, '--to', to, '--tab', '--yes']);
      [source, last] = [to, (await newPane(known)).id];
      if (to === 'codex') await trustHooks(last);
      await sees(last, 'All said.');
    }
    await ask(last, RULE);

    expect(timesIn(await ask(pane, 'I am back'), RULE)).toBe(1);
    await reads(pane, 'told this session what happened');
    expect(timesIn(await ask(pane, 'Now the metres'), RULE)).toBe(1);
    expect(await typedIn(world, agent)).toEqual(['Round the feet', 'I am back', 'Now the metres']);
  });
});
