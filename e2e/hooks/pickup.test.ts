/** @module-tag slow */
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { connectMcp, insideClaude } from '../mcp/client.ts';
import { hookOf } from './events.ts';

const RULE = 'Never change the public API';

/** A session with work in it, a later one on something else, and a new one that has stored nothing yet. */
async function withNewSession() {
  const world = await scratchWorld();
  addRecordingAgent(world, 'claude');
  await world.json(['setup', '--yes']);
  const old = addSession(world, 'claude', { title: 'Feet and metres' });
  const beats = [{ user: 'Draw the moon phases' }, { assistant: 'Drawn.' }];
  const other = addSession(world, 'claude', { startedAt: Date.now() - 600_000, beats });
  await world.json(['list']);
  const fresh = { id: randomUUID() };
  const type = (prompt, session = fresh) => hookOf(world, session, 'UserPromptSubmit', { prompt });
  return { world, old, other, fresh, type };
}

describe('/pickup', () => {
  it('is offered after /clear, brings that session in, links the two and passes its rules on', async () => {
    const { world, old, fresh, type } = await withNewSession();
    await hookOf(world, old, 'SessionEnd', { reason: 'clear' });
    const offer = await hookOf(world, fresh, 'SessionStart', { source: 'clear' });
    expect(offer.reply).toEqual({ systemMessage: 'Baton: /pickup brings in a brief of “Feet and metres”.' });

    const { context } = await type('/pickup add a test for the rounding');
    expect(context).toContain(RULE);
    expect(context).toMatch(/## Your task\nadd a test for the rounding/);

    const beats = [
      { user: '/pickup add a test for the rounding' },
      { run: 'npm test', output: '12 passed' },
      { assistant: 'The rounding has a test now.' },
    ];
    const child = addSession(world, 'claude', { ...fresh, startedAt: Date.now() - 60_000, beats });
    await hookOf(world, child, 'Stop');
    const [listed] = (await world.json(['list'])).sessions;
    expect(listed).toMatchObject({ id: child.id, parentId: old.id, parentKind: 'handoff' });
    expect(listed.title).toBe('add a test for the rounding');
    const { brief } = await world.json(['handoff', child.id, '--print']);
    expect(brief).toMatch(/## Constraints\n- Never change the public API/);
    expect(brief).toContain('The rounding has a test now');
    expect(brief).not.toContain('`npm test` failed');
    expect((await hookOf(world, child, 'SessionStart', { source: 'compact' })).context).toContain(RULE);
    expect((await type('Any news', old)).context).toContain('The rounding has a test now');
  });

  it('takes the last other session or a named one, whose parent hears nothing of the work before', async () => {
    const { world, old, other, type } = await withNewSession();
    expect((await type('/pickup')).context).toContain('moon phases');

    const { ref } = (await world.json(['list'])).sessions.find(({ id }) => id === old.id);
    expect((await type(`/pickup ${ref}`, other)).context).toContain(RULE);
    other.append([{ user: `/pickup ${ref}` }, { edit: 'src/round.js', before: 'a', after: 'b' }]);
    const { context } = await type('Any news', old);
    expect(context).toContain('round.js');
    expect(context).not.toContain('moon');
  });

  it('names a session that it begins after the work, and leaves the name of any other', async () => {
    const { world, old, other, fresh, type } = await withNewSession();
    await type(`/pickup ${old.id}`);
    await type(`/pickup ${old.id}`, other);
    const child = addSession(world, 'claude', { ...fresh, beats: [{ user: '/pickup' }, { assistant: 'On it.' }] });
    await hookOf(world, child, 'SessionEnd', { reason: 'clear' });
    const offer = await hookOf(world, { id: randomUUID() }, 'SessionStart', { source: 'clear' });
    expect(offer.reply.systemMessage).toContain('“Feet and metres”');
    expect((await world.json(['title', other.id])).title).toBe('Draw the moon phases');
  });

  it('is never taken for a request, however often it is typed', async () => {
    const { world, old, other, type } = await withNewSession();
    await type(`/pickup ${old.id}`, other);
    const ready = { assistant: 'Ready.' };
    other.append([{ user: `/pickup ${old.id}` }, ready, { user: `/pickup ${old.id} round the depths` }, ready]);
    other.append([{ user: '/pickup' }, ready]);
    const { chains } = await world.json(['status']);
    expect(chains[0].points[0].text).toBe('round the depths');
    for (const { id } of [other, old]) {
      const { brief } = await world.json(['handoff', id, '--print']);
      expect(brief).toContain('round the depths');
      expect(brief).not.toContain('/pickup');
    }
  });

  it('is read as typed from an agent that stores what it expands to', async () => {
    const { world, other } = await withNewSession();
    const [, , prompt] = readFileSync(join(world.home, '.claude/commands/pickup.md'), 'utf8').split('---\n');
    other.append([{ user: prompt.replace('$ARGUMENTS', 'round them') }]);
    expect((await world.json(['show', other.id])).messages.at(-1).text).toBe('/pickup round them');
  });

  it('says what is wrong with a name, and fits a long brief to the agent’s cap', async () => {
    const { world, old, type } = await withNewSession();
    const refusal = (reason) => ({ decision: 'block', reason: expect.stringContaining(reason) });
    expect((await type('/pickup w4x8tn go on')).reply).toEqual(refusal('No session matches "w4x8tn"'));
    expect((await type(`/pickup ${old.id}`, old)).reply).toEqual(refusal('is this session'));

    old.append(
      Array.from({ length: 200 }, (_, n) => [
        { user: `Work out why gauge${n} drifts at harbour${n} during the spring tide` },
        { assistant: `The cause is that sensor${n} reports centimetres, while table${n} expects metres.` },
      ]).flat(),
    );
    const { context } = await type(`/pickup ${old.id}`);
    expect(context.length).toBeGreaterThan(7000);
    expect(context.length).toBeLessThanOrEqual(10_000);
    expect(context).toContain(RULE);
    expect((await world.json(['handoffs'])).handoffs).toEqual([]);
  });
});

it('session_brief gives a model the same brief, and links the two unless it is only reading', async () => {
  const { world, old, other } = await withNewSession();
  const { call } = await connectMcp(world, insideClaude(other));
  const parentId = async () => (await world.json(['list'])).sessions.find(({ id }) => id === other.id).parentId;
  expect(await call('session_brief', { session: old.id, link: false })).toContain(RULE);
  expect(await parentId()).toBeNull();

  other.append([{ user: 'Carry on with the feet' }]);
  expect(await call('session_brief', { words: 'round them' })).toMatch(/## Your task\nround them/);
  expect(await parentId()).toBe(old.id);
  const { brief } = await world.json(['handoff', other.id, '--print']);
  expect(brief).toMatch(/## Constraints\n- Never change the public API/);
  expect(brief).toContain('Carry on with the feet');
});
