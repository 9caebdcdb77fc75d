/** @module-tag slow */
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { hashFiles } from '@support/world.ts';
import { describe, expect, it, onTestFinished } from 'vitest';

const titles = async (server) => (await server.api('GET', '/sessions')).sessions.map(({ title }) => title);

describe('baton serve', () => {
  it('follows the disk and answers as the CLI does', async () => {
    const world = await scratchWorld();
    const server = await world.serve();
    const session = addSession(world, 'codex');
    await expect.poll(() => titles(server)).toHaveLength(1);
    session.append([{ user: 'Now the barometer' }]);
    await expect.poll(async () => (await server.api('GET', '/search?q=barometer')).results).toHaveLength(1);

    expect(await server.api('GET', '/sessions')).toEqual(await world.json(['list']));
    expect(await server.api('GET', '/search?q=barometer')).toEqual(await world.json(['search', 'barometer']));
  });

  it('points to the dashboard that is running, and keeps its token over a restart', async () => {
    const world = await scratchWorld();
    const { url, token, stop } = await world.serve();
    expect(await world.json(['serve', '--no-open'])).toEqual({ url, token });
    await stop('SIGKILL');
    expect((await world.serve()).token).toBe(token);
  });

  it('explains a busy port', async () => {
    const world = await scratchWorld();
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address();
    expect(await world.baton(['serve', '--no-open', '--port', String(port)])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(`Port ${port} is in use.*--port`),
    });
  });

  it('reads an extra folder once it is added', async () => {
    const world = await scratchWorld();
    const laptop = join(world.home, 'synced laptop');
    mkdirSync(laptop);
    addSession({ home: laptop, cwd: world.cwd }, 'pi', { title: 'From the laptop' });
    const server = await world.serve();

    expect((await server.request('PATCH', '/settings', { extraFolders: ['~/typo'] })).status).toBe(400);
    expect(await server.api('PATCH', '/settings', { extraFolders: ['~/synced laptop', `"${laptop}"`] })).toMatchObject({
      extraFolders: [laptop],
    });
    await expect.poll(() => titles(server)).toEqual(['From the laptop']);
  });

  it("keeps the demo apart from the user's sessions", async () => {
    const world = await scratchWorld();
    addSession(world, 'claude', { title: 'My own work' });
    const demo = await world.serve(['--port', '0', '--demo']);
    const { sessions } = await demo.api('GET', '/sessions');
    expect(new Set(sessions.map(({ agent }) => agent)).size).toBe(5);
    expect(await titles(demo)).not.toContain('My own work');
    expect(existsSync(join(world.data, 'index.db'))).toBe(false);
    expect((await world.json(['list'])).sessions).toMatchObject([{ title: 'My own work' }]);
  });

  it("touches nothing outside the demo's folder, even to resume in an agent that is installed", async () => {
    const world = await scratchWorld();
    const starts = addRecordingAgent(world, 'codex');
    const before = hashFiles(world.home);
    const demo = await world.serve(['--port', '0', '--demo'], { env: { CODEX_HOME: join(world.home, '.codex') } });
    const [{ ref }] = (await demo.api('GET', '/sessions')).sessions;
    await demo.api('POST', `/sessions/${ref}/resume`, { to: 'codex' });
    await expect.poll(starts).toHaveLength(1);

    const [{ env, args }] = starts();
    expect([env.HOME, env.CODEX_HOME]).toEqual([expect.stringContaining(join(world.data, 'demo')), undefined]);
    expect(Object.keys(hashFiles(env.HOME)).join()).toContain(args[args.indexOf('resume') + 1]);
    expect((await demo.request('POST', '/handoffs', { session: ref, target: { cwd: world.cwd } })).status).toBe(400);
    expect(hashFiles(world.home)).toEqual(before);
  });

  it('warns about agents in the dock when it stops, and they can be resumed', async () => {
    const world = await scratchWorld();
    const { id } = addSession(world, 'claude');
    const starts = addRecordingAgent(world, 'claude', 'setInterval(() => {}, 1000);');
    const server = await world.serve();
    const launched = await world.json(['resume', id, '--terminal', 'dashboard']);
    await expect.poll(starts).toHaveLength(1);
    expect((await server.api('GET', '/terminals')).terminals).toMatchObject([
      { handoffId: launched.id, exitCode: null },
    ]);
    expect(await (await server.request('POST', `/sessions/${id}/resume`, {})).json()).toMatchObject({
      error: { code: 'session_open' },
    });

    await server.stop();
    expect(server.log()).toContain('ends 1 agent in the dock');
    await (await world.serve()).api('POST', `/sessions/${id}/resume`, {});
    await expect.poll(starts).toHaveLength(2);
  });
});
