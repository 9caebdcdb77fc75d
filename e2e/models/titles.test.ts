/** @module-tag slow */
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { describe, expect, it } from 'vitest';
import { addRelaySession, held, modelWorld, secretsSentTo } from './support.ts';

const titleIn = async (server, { id }) =>
  (await server.api('GET', '/sessions')).sessions.find((it) => it.id === id)?.title;
const moreWork = Array.from({ length: 24 }, (_, step) => ({ user: `Now step ${step}.` }));

describe('baton title', () => {
  it("puts a rename, or a title that was asked for, before the agent's own", async () => {
    const { world } = await modelWorld(() => ({ text: '"Cap webhook retries"' }));
    const { id } = addRelaySession(world, 'claude', { title: 'Its own' });
    const title = async (...args) => (await world.json(['title', id, ...args])).title;
    expect(await title()).toBe('Its own');
    expect(await title('Zebra', ' \x1b[31mcrossing\n')).toBe('Zebra crossing');
    expect((await world.json(['search', 'zebra'])).results).toMatchObject([
      { session: { id, title: 'Zebra crossing' } },
    ]);
    expect(await title('--auto')).toBe('Cap webhook retries');
    expect(await title('--clear')).toBe('Its own');
    expect(secretsSentTo(world.mock)).toEqual([]);
  });

  it('keeps the title when the model fails or the input is bad', async () => {
    const { world, session } = await modelWorld(() => ({ text: '' }));
    await world.json(['title', session.id, 'Mine']);
    const failure = (args, env) => world.baton(['title', session.id, ...args], { env });
    expect(await failure(['--auto'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the reply was empty'),
    });
    expect(await failure(['--auto'], { BATON_MODEL: '' })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No model is set'),
    });
    expect(await failure(['x'.repeat(201)])).toMatchObject({ code: 2 });
    expect(await failure(['Other', '--auto'])).toMatchObject({ code: 2 });
    expect(await world.json(['title', session.id])).toEqual({ title: 'Mine' });
  });

  it('outlasts the index', async () => {
    const { world, session } = await modelWorld();
    await world.json(['title', session.id, 'Mine']);
    for (const name of readdirSync(world.data)) if (name.startsWith('index.db')) rmSync(join(world.data, name));
    await world.json(['index']);
    expect((await world.json(['list'])).sessions).toMatchObject([{ title: 'Mine' }]);
  });
});

describe('titles in the background', () => {
  it('go to sessions that have none, and follow them as they move on', async () => {
    const titles = ['Webhook retries', 'Many more steps'];
    const { world, session } = await modelWorld(() => ({ text: titles.shift() }));
    const [named, renamed] = [addSession(world, 'claude', { title: 'Its own' }), addSession(world, 'codex')];
    await world.json(['title', renamed.id, 'Mine']);
    const server = await world.serve();
    await server.api('PATCH', '/settings', { autoTitles: true });

    await expect.poll(() => titleIn(server, session)).toBe('Webhook retries');
    for (const growing of [named, renamed, session]) growing.append(moreWork);
    await expect.poll(() => titleIn(server, session)).toBe('Many more steps');
    expect([await titleIn(server, named), await titleIn(server, renamed)]).toEqual(['Its own', 'Mine']);
    expect(world.mock.requests).toHaveLength(2);
  });

  it('never replace a rename that was made while the model worked', async () => {
    const { reply, release } = held({ text: 'Webhook retries' });
    const { world, session } = await modelWorld(reply);
    const other = addSession(world, 'codex', { startedAt: Date.now() - 7_200_000 });
    await world.json(['index']);
    const server = await world.serve();
    await server.api('PATCH', '/settings', { autoTitles: true });
    await world.mock.waitFor(({ text }) => text.includes('cap the retries'));
    await server.api('PUT', `/sessions/${session.id}/title`, { title: 'Mine' });
    release();
    // Titles are made one at a time, so the first is done when the second shows.
    await expect.poll(() => titleIn(server, other)).toBe('Webhook retries');
    expect(await titleIn(server, session)).toBe('Mine');
    expect(await server.api('PUT', `/sessions/${session.id}/title`, { title: '' })).toEqual({
      title: 'Webhook retries',
    });
  });
});
