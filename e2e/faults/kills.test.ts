/** @module-tag slow */
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { AGENTS } from '@support/agent-home.ts';
import { scratchWorld } from '@support/scratch.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { modelWorld, notes } from '../models/support.ts';
import { everythingIndexed, work } from './sessions.ts';

/** Seeded points in a piece of work, as shares of the time that it took when left alone. */
const killPoints = (seed, count) =>
  fc.sample(fc.noBias(fc.integer({ min: 150, max: 1100 })), { seed, numRuns: count }).map((point) => point / 1000);

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Starts a command in a process group of its own and kills the group, as closing a pane by force does. */
async function killAfter(world, args, delayMs) {
  const child = world.start(args, { detached: true, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const isRunning = await Promise.race([exited.then(() => false), sleep(delayMs, true)]);
  if (isRunning) process.kill(-child.pid, 'SIGKILL');
  await exited;
}

describe('SIGKILL', { timeout: 600_000 }, () => {
  it('at 40 points of indexing leaves an index that equals a fresh one', async () => {
    const world = await scratchWorld();
    const sessions = AGENTS.map((agent) => addSession(world, agent, { beats: work(`${agent}start`, 300) }));
    const fullRunMs = await timed(() => world.json(['index'], { env: { BATON_HOME: join(world.root, 'timing') } }));

    for (const [round, point] of killPoints(1, 40).entries()) {
      for (const session of sessions) session.append(work(`round${round}`, 10));
      const command = [['index'], ['serve', '--no-open', '--port', '0'], ['index', '--rebuild']][round % 3];
      await killAfter(world, command, point * fullRunMs);
      if (round % 10 < 9) continue;
      const fresh = await everythingIndexed(world, join(world.root, `fresh-${round}`), `round${round}`);
      expect(await everythingIndexed(world, world.data, `round${round}`)).toEqual(fresh);
    }
  });

  it('at 25 points of saving loses no acknowledged edit', async () => {
    const world = await scratchWorld();
    const { id: session } = addSession(world, 'claude');
    const path = `/handoffs/${(await world.json(['handoff', session, '--print'])).id}`;
    const acknowledged = [];

    for (const [round, point] of [...killPoints(2, 25), 0].entries()) {
      const server = await world.serve();
      let draft = await server.api('GET', path);
      expect(acknowledged.filter((line) => !draft.brief.includes(line))).toEqual([]);

      const killed = sleep(point * 200).then(() => server.stop('SIGKILL'));
      for (let save = 0; draft; save++) {
        const line = `- Typed ${round}.${save}.\n`;
        const edit = { kind: 'text', text: `${draft.brief.trimEnd()}\n${line}` };
        draft = await server.api('PATCH', path, { version: draft.version, edit }).catch(() => undefined);
        if (draft) acknowledged.push(line);
      }
      await killed;
    }
    expect(acknowledged.length).toBeGreaterThan(0);
  });

  it('at 20 points of launching never starts an agent twice, and keeps the draft', async () => {
    const world = await scratchWorld();
    const { id: session } = addSession(world, 'claude');
    const starts = addRecordingAgent(world, 'codex');
    const prepare = () => world.json(['handoff', session, '--to', 'codex', '--yes']);
    const warmUp = await prepare();
    const fullRunMs = await timed(() => world.baton(['launch', warmUp.id]));

    for (const point of killPoints(3, 20)) {
      const { id, brief } = await prepare();
      await killAfter(world, ['launch', id], point * fullRunMs);
      const again = await world.baton(['launch', id]);
      const started = starts().filter(({ env }) => env.BATON_HANDOFF === id).length;
      if (again.code === 0) expect(started).toBe(1);
      else expect([again.stderr, started <= 1]).toEqual([expect.stringContaining('already launched'), true]);
      expect((await world.json(['handoffs', id])).handoffs).toMatchObject([{ status: 'interrupted', brief }]);
    }
  });

  it('at 15 points of a job gives exactly one report', async () => {
    const { world, session: parent } = await modelWorld(() => notes());
    const settings = await world.serve();
    await settings.api('PATCH', '/settings', { writer: 'model' });
    await settings.stop();
    async function withChild() {
      const { id, brief } = await world.json(['handoff', parent.id, '--print', '--writer', 'rules']);
      addSession(world, 'claude', { beats: [{ user: brief }, ...work(id, 3)] });
      return id;
    }
    const ids = [await withChild()];
    const fullRunMs = await timed(() => world.json(['complete', ids[0]]));

    for (const point of killPoints(4, 15)) {
      const id = await withChild();
      ids.push(id);
      await killAfter(world, ['complete', id], point * fullRunMs);
      // The user cannot tell whether it went through, and so asks again.
      await world.json(['complete', id]);
    }

    const server = await world.serve();
    await expect
      .poll(async () => (await server.api('GET', '/handoffs')).handoffs.every(({ report }) => report))
      .toBe(true);
    // One delivery holds about seven of them, and the rest wait for the next.
    const deliveries = await Promise.all([1, 2, 3, 4].map(() => world.baton(['reports', '--session', parent.id])));
    const delivered = deliveries.flatMap(({ stdout }) =>
      [...stdout.matchAll(/^Report: (h_\w+)/gm)].map(([, id]) => id),
    );
    expect(delivered.sort()).toEqual(ids.sort());
  });
});
