/** @module-tag slow */
import { join } from 'node:path';
import { openSqlite } from '@baton/store';
import { addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';

const RULE = 'Never change the public API.';
const turn = (step) => [{ user: `Port module ${step} to the new queue` }, { assistant: `Module ${step} is ported.` }];

async function setUp() {
  const world = await scratchWorld();
  const turns = Array.from({ length: 1600 }, (_, step) => turn(step)).flat();
  const session = addSession(world, 'pi', { beats: [{ user: `Move to the new queue. ${RULE}` }, ...turns] });
  function digests() {
    const database = openSqlite(join(world.data, 'index.db'), { readonly: true });
    const count = database.prepare('select count(*) from digests').pluck().get();
    database.close();
    return count;
  }
  return { world, session, digests };
}

describe('a long session', () => {
  it('is made ready for a handoff by `baton index`, and a new message still counts', async () => {
    const { world, session, digests } = await setUp();
    await world.json(['index']);
    expect(digests()).toBe(1);

    session.append([{ user: 'Now write the migration guide' }]);
    const { brief } = await world.json(['handoff', session.id, '--print']);
    expect(brief).toContain(RULE);
    expect(brief).toContain('Now write the migration guide');
  });

  it('holds up no other request while the dashboard reads it', async () => {
    const { world, session } = await setUp();
    await world.json(['list']);
    const { api } = await world.serve();

    const answered = [];
    const overview = api('GET', `/sessions/${session.id}/overview`).finally(() => answered.push('overview'));
    for (const path of ['/index', '/sessions']) await api('GET', path).then(() => answered.push(path));
    expect((await overview).points[0].text).toContain('Port module 1599');
    expect(answered).toEqual(['/index', '/sessions', 'overview']);
  });

  it('is handed off from any of its messages, and from no other', async () => {
    const { world, session } = await setUp();
    const { api, request } = await world.serve();

    const { brief } = await api('POST', '/handoffs', { session: session.id, at: 21 });
    expect(brief).toContain('Port module 9 ');
    expect(brief).not.toContain('Port module 10 ');
    const refused = await request('POST', '/handoffs', { session: session.id, at: 9999 });
    expect((await refused.json()).error.code).toBe('message_not_found');
  });

  it('gets one draft when a reloaded page asks twice', async () => {
    const { world, session } = await setUp();
    await world.json(['list']);
    const { api } = await world.serve();
    const [first, second] = await Promise.all(
      [1, 2].map(() => api('POST', '/handoffs', { session: session.id, reuse: true })),
    );
    expect(second.id).toBe(first.id);
  });

  it('leaves no draft behind if it is forgotten while it is read', async () => {
    const { world, session } = await setUp();
    await world.json(['list']);
    const { api, request } = await world.serve();
    const drafting = request('POST', '/handoffs', { session: session.id });
    await api('GET', '/sessions');
    await api('DELETE', `/sessions/${session.id}`);
    await drafting;
    expect((await api('GET', '/handoffs')).handoffs).toEqual([]);
  });
});
