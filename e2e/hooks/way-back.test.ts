/** @module-tag slow */
import { join } from 'node:path';
import { openSqlite } from '@baton/store';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { hookOf } from './events.ts';

const RULE = 'Never log the harbour codes.';
const MENDING = [
  { edit: 'src/round.js', before: 'value', after: 'round(value)' },
  { run: 'npm test', output: '12 passed' },
  { assistant: 'The rounding is fixed.' },
];

/** Pastes a session's brief into a new one, which goes on with these beats. */
async function handOn(world, source, agent, beats, options = []) {
  const { id, brief } = await world.json(['handoff', source.id, '--print', ...options]);
  const startedAt = (source.startedAt ?? Date.now() - 3_600_000) + 600_000;
  return { ...addSession(world, agent, { startedAt, beats: [{ user: brief }, ...beats] }), startedAt, handoffId: id };
}

/** Claude Code leaves a failing test, Codex mends it, and pi is given a rule. */
async function chainOfThree() {
  const world = await scratchWorld();
  const first = addSession(world, 'claude');
  const second = await handOn(world, first, 'codex', MENDING);
  const third = await handOn(world, second, 'pi', [{ assistant: 'Ready.' }, { user: RULE }, { assistant: 'Noted.' }]);
  return { world, first, second, third, prompt: () => hookOf(world, first, 'UserPromptSubmit', { prompt: 'Go on' }) };
}

describe('the way back', () => {
  it('tells a session once of each stretch of work, through several hops, and loses none to a lock', async () => {
    const { world, second, prompt } = await chainOfThree();
    await world.json(['list']);
    const holder = openSqlite(join(world.data, 'handoffs.db'));
    holder.exec('begin immediate');
    expect(await prompt()).toMatchObject({ code: 0, stdout: '' });
    holder.close();

    const { context, reply } = await prompt();
    expect(reply.systemMessage).toMatch(/^Baton: told this session what happened in Codex \(\w+\) and pi \(\w+\)\.$/);
    expect(context.split(RULE)).toHaveLength(2);
    expect(context).toContain('round.js');
    expect(context).toMatch(/`npm test`.*pass/);
    expect(context).not.toContain('public API');
    expect((await prompt()).stdout).toBe('');

    second.append([{ user: 'Now the tides' }, { run: 'npm run lint', output: 'error: unused tide', exitCode: 1 }]);
    const next = await prompt();
    expect(next.context).toContain('`npm run lint` failed');
    expect(next.context).not.toMatch(/round\.js|harbour/);
    expect((await prompt()).stdout).toBe('');
  });

  it('is silent on a child that only read its brief, on a side task, and when it is turned off', async () => {
    const world = await scratchWorld();
    const parent = addSession(world, 'claude');
    const prompt = () => hookOf(world, parent, 'UserPromptSubmit', { prompt: 'Go on' });
    const { api, baton } = await openInProcess(world);
    const idle = await handOn(world, parent, 'codex', [{ assistant: 'Ready.' }]);
    const { handoffId } = await handOn(world, parent, 'pi', MENDING);
    const { target } = baton.store.handoffs.get(handoffId);
    baton.store.handoffs.update(handoffId, { target: { ...target, placement: 'right' } });
    expect((await prompt()).stdout).toBe('');

    idle.append([{ user: RULE }]);
    await api('PATCH', '/settings', { hooksOff: ['way-back'] });
    expect((await prompt()).stdout).toBe('');
    await api('PATCH', '/settings', { hooksOff: [] });
    expect((await prompt()).context).toContain(RULE);
  });

  it('does not repeat what a report has said', async () => {
    const { world, second, prompt } = await chainOfThree();
    await world.json(['complete', second.handoffId]);
    const { context } = await prompt();
    expect(context.split('The rounding is fixed')).toHaveLength(2);
    expect(context).toContain(RULE);
  });

  it('`baton back` resumes the origin with the news, which is never taken for the user’s words', async () => {
    const { world, first, second, prompt } = await chainOfThree();
    const failing = 'process.stdin.pipe(process.stdout); process.exitCode = 1';
    const starts = addRecordingAgent(world, 'claude', failing);
    expect(await world.baton(['back', first.id])).toMatchObject({ stderr: expect.stringContaining('from no other') });
    const { stdout: news } = await world.baton(['launch', (await world.json(['back', second.id])).id]);
    const [{ args }] = starts();
    expect(args).toContain(first.id);
    expect(news).toContain(RULE);

    // The agent failed before it read that, so it waits.
    expect((await prompt()).context.split(RULE)).toHaveLength(2);
    expect((await prompt()).stdout).toBe('');

    first.append([{ user: news }, { assistant: 'Up to date.' }]);
    const { messages } = await world.json(['show', first.id]);
    expect(messages.filter(({ kind }) => kind === 'user')).toHaveLength(1);
  });
});

it('a session’s brief and preview take in what its successors did, except as of an earlier message', async () => {
  const { world, first, third } = await chainOfThree();
  const briefOf = async (...options) => (await world.json(['handoff', first.id, '--print', ...options])).brief;
  const { api } = await openInProcess(world);
  const failing = async () =>
    (await api('GET', `/sessions/${first.id}/overview`)).points.filter(({ kind }) => kind === 'failing');

  const brief = await briefOf();
  expect(brief).not.toContain('`npm test` failed');
  expect(brief.split(RULE)).toHaveLength(2);
  expect(brief.match(/^- .*public API/gm)).toHaveLength(1);
  expect(await failing()).toEqual([]);

  third.append([{ run: 'npm test', output: 'Error: tide is NaN', exitCode: 1 }]);
  expect(await briefOf()).toContain('tide is NaN');
  expect(await failing()).toMatchObject([{ text: expect.stringContaining('tide is NaN') }]);

  const then = await briefOf('--at', '4');
  expect(then).toContain('expected 6.56');
  expect(then).not.toContain(RULE);
});
