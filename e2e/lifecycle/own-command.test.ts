import { readFileSync } from 'node:fs';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';

const AIDER = { name: 'aider', argv: ['aider', '--read={file}', '$HOME; `x` $&'] };

async function setUp() {
  const world = await scratchWorld();
  const starts = addRecordingAgent(world, 'aider');
  const { id } = addSession(world, 'claude');
  const opened = await openInProcess(world);
  await opened.baton.indexer.catchUp();
  return { ...opened, world, starts, id };
}

it("starts the user's command on the brief's file, with its arguments as they are", async () => {
  const { world, api, starts, id } = await setUp();
  await api('PATCH', '/settings', { commands: [AIDER] });
  expect((await api('GET', '/machine')).agents).toContainEqual(
    expect.objectContaining({ name: 'aider', isOwnCommand: true }),
  );

  const handoff = await world.json(['handoff', id, '--to', 'aider', '--goal', 'Round it', '--yes']);
  expect((await world.baton(['launch', handoff.id])).code).toBe(0);
  const [{ args, cwd }, ...more] = starts();
  expect({ cwd, rest: args.slice(1), more }).toEqual({ cwd: world.cwd, rest: ['$HOME; `x` $&'], more: [] });
  expect(readFileSync(args[0].replace('--read=', ''), 'utf8')).toMatch(/Round it[\s\S]*Never change the public API/);
  expect((await world.json(['doctor'])).problems).toEqual([]);
});

it('refuses a command that cannot work, and says why', async () => {
  const { api, request } = await setUp();
  await api('PATCH', '/settings', { commands: [AIDER] });
  for (const [name, argv, reason] of [
    ['mine', ['aider'], 'no `{file}`'],
    ['mine', ['{file}'], 'no `{file}`'],
    ['mine', [], 'no `{file}`'],
    ['mine', ['aidr', '{file}'], 'no program `aidr`'],
    ['mine', ['./aider', '{file}'], 'full path'],
    ['mine', ['KEY=1', 'aider', '{file}'], '`env`'],
    ['mine', ['aider', '<', '{file}'], 'No shell'],
    ['mine', ['aider', '$(cat {file})'], 'No shell'],
    ['my tool', AIDER.argv, 'letters'],
    ...['Claude', 'next', 'aider'].map((taken) => [taken, AIDER.argv, 'is taken']),
  ]) {
    const response = await request('PATCH', '/settings', { commands: [AIDER, { name, argv }] });
    expect((await response.json()).error).toMatchObject({
      code: 'bad_command',
      message: expect.stringContaining(reason),
    });
  }
  expect((await api('GET', '/settings')).commands).toEqual([AIDER]);
});

it('keeps a draft whose command was removed, and forgets it as the default', async () => {
  const { world, api, id } = await setUp();
  await api('PATCH', '/settings', { commands: [AIDER], defaultAgent: 'aider', agentOrder: ['aider', 'pi'] });
  const draft = await world.json(['handoff', id, '--print']);
  expect(await api('PATCH', '/settings', { commands: [] })).toMatchObject({ defaultAgent: null, agentOrder: ['pi'] });
  expect((await api('GET', `/handoffs/${draft.id}`)).checks).toContainEqual(
    expect.objectContaining({ level: 'block', message: expect.stringContaining('no longer in Settings') }),
  );
});
