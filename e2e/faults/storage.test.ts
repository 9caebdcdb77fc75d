/** @module-tag slow */
import { execFileSync } from 'node:child_process';
import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { addSession } from '@support/add-session.ts';
import { AGENTS } from '@support/agent-home.ts';
import { lacksProgram } from '@support/needs.ts';
import { cannotDropPrivilege, WITHOUT_PRIVILEGE } from '@support/privilege.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { digestOf, everythingIndexed, work } from './sessions.ts';

const expectClearError = ({ code, stderr }, cause) => {
  expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(stderr).not.toMatch(/^\s+at |fault in Baton/m);
};

describe('the data folder', () => {
  it.skipIf(lacksProgram('prlimit'))('when full, says so and loses nothing', async () => {
    const world = await scratchWorld();
    const session = addSession(world, 'claude');
    const { id, brief } = await world.json(['handoff', session.id, '--print']);
    session.append(work('later', 2000));

    expectClearError(
      await world.baton(['index'], { under: ['prlimit', '--fsize=200000', '--'] }),
      /disk is full|free space/,
    );
    expect((await world.json(['handoffs', id])).handoffs[0].brief).toBe(brief);
    expect(await everythingIndexed(world, world.data, 'later')).toEqual(
      await everythingIndexed(world, join(world.root, 'fresh'), 'later'),
    );
  });

  it.skipIf(lacksProgram('prlimit'))('when full, refuses a save, and takes it once there is room', async () => {
    const world = await scratchWorld();
    const server = await world.serve();
    const { id, version, brief } = await server.api('POST', '/handoffs', { session: addSession(world, 'claude').id });
    const save = () =>
      server.request('PATCH', `/handoffs/${id}`, { version, edit: { kind: 'text', text: `${brief}\nTyped` } });
    const limitFiles = (bytes) => execFileSync('prlimit', ['--pid', String(server.pid), `--fsize=${bytes}:`]);

    limitFiles(1000);
    expect(await (await save()).json()).toMatchObject({ error: { code: 'disk_full' } });
    limitFiles('unlimited');
    expect(await (await save()).json()).toMatchObject({ brief: `${brief}\nTyped` });
  });

  it.skipIf(cannotDropPrivilege())('when read-only, still answers and says that it may be stale', async () => {
    const world = await scratchWorld();
    const { id } = addSession(world, 'claude');
    await world.json(['index']);
    execFileSync('chmod', ['-R', 'a-w', world.data]);
    try {
      for (const args of [
        ['list'],
        ['search', 'rounding'],
        ['show', id],
        ['ask', id, 'What was done to the feet conversion?'],
      ]) {
        const answer = await world.baton(args, { under: WITHOUT_PRIVILEGE });
        expect(answer).toMatchObject({
          code: 0,
          stdout: expect.stringContaining('feet conversion'),
          stderr: expect.stringContaining('out of date'),
        });
      }
      expectClearError(
        await world.baton(['handoff', id, '--print'], { under: WITHOUT_PRIVILEGE }),
        /read-only|permissions/,
      );
    } finally {
      execFileSync('chmod', ['-R', 'u+w', world.data]);
    }
  });

  describe.each(['index.db', 'handoffs.db', 'search.db'])('with a damaged %s', (name) => {
    it.each([
      ['header', () => 0],
      ['body', () => 8192],
    ])('sets it aside when its %s is overwritten', async (_, from) => {
      const world = await scratchWorld();
      const { id } = addSession(world, 'claude', { beats: work('survey', 200) });
      await world.json(['handoff', id, '--print']);
      await world.json(['index']);
      const file = join(world.data, name);
      const fd = openSync(file, 'r+');
      writeSync(fd, Buffer.alloc(statSync(file).size - from(), 'not a database '), 0, undefined, from());
      closeSync(fd);
      const damaged = readFileSync(file);

      const first = await world.baton(['search', 'survey']);
      expect(first.stderr).toContain('damaged');
      expect(first.stderr).not.toContain('fault in Baton');
      expect((await world.json(['search', 'survey'])).results).toHaveLength(1);
      const aside = readdirSync(world.data).find((candidate) =>
        new RegExp(`^${name}\\.damaged-[\\d-]+$`).test(candidate),
      );
      expect(readFileSync(join(world.data, aside)).equals(damaged)).toBe(true);
    });
  });

  it('serves a dashboard and five commands at once, from nothing', async () => {
    const world = await scratchWorld();
    const sessions = AGENTS.map((agent) => addSession(world, agent, { beats: work(`shared ${agent}`, 200) }));
    const commands = [
      ['index'],
      ['list'],
      ['search', 'shared'],
      ['handoff', sessions[0].id, '--print'],
      ['handoff', sessions[1].id, '--print'],
    ];
    const [server] = await Promise.all([world.serve(), ...commands.map((args) => world.json(args))]);

    expect((await server.api('GET', '/handoffs')).handoffs).toHaveLength(2);
    expect(await everythingIndexed(world, world.data, 'shared')).toEqual(
      await everythingIndexed(world, join(world.root, 'fresh'), 'shared'),
    );
    expect(server.log()).toBe('');
  });
});

describe('a source that changes while it is read', () => {
  const texts = async (world, id, folder) =>
    (await world.json(['show', id], { env: { BATON_HOME: join(world.root, folder) } })).messages.map(
      ({ text }) => text,
    );

  it.each([
    ['truncated', (file) => truncateSync(file, 300_001)],
    [
      'replaced',
      (file) => {
        writeFileSync(`${file}.new`, readFileSync(file, 'utf8').replaceAll('original', 'rewritten'));
        renameSync(`${file}.new`, file);
      },
    ],
    ['deleted', (file) => rmSync(file)],
  ])('can be %s', async (how, change) => {
    const world = await scratchWorld();
    const other = addSession(world, 'pi');
    const { id, file } = addSession(world, 'claude', { beats: work('original', 3000) });
    const whole = await texts(world, id, 'before');
    const server = await world.serve();
    // Its first batch is listed long before its last is read.
    while ((await server.request('GET', `/sessions/${id}`)).status !== 200) await sleep(5);
    change(file);

    await world.json(['index']);
    expect((await world.json(['show', other.id])).messages).toHaveLength(4);
    const { session, messages } = await world.json(['show', id]);
    expect(session.gone).toBe(how === 'deleted');
    const kept = messages.map(({ text }) => text);
    if (how === 'replaced') expect(digestOf(kept)).toEqual(digestOf(await texts(world, id, 'fresh')));
    // What was read stays, however far that reading had come. Its last call may lack the result.
    else expect(digestOf(kept.slice(0, -1))).toEqual(digestOf(whole.slice(0, kept.length - 1)));
    if (how === 'truncated') expect(kept.length).toBeGreaterThan((await texts(world, id, 'fresh')).length);
    expect(server.log()).toBe('');
  });
});
