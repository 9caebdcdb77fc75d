/** @module-tag slow */
import { once } from 'node:events';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';

it.each(['SIGHUP', 'SIGTERM'])('an agent that fails on its way out after %s was interrupted', async (signal) => {
  const world = await scratchWorld();
  const failing = `process.on('${signal}', () => process.exit(1)); setInterval(() => {}, 1000); console.log('ready');`;
  addRecordingAgent(world, 'pi', failing);
  const { id } = await world.json(['handoff', addSession(world, 'pi').id, '--print']);
  const launch = world.start(['launch', id]);
  let printed = '';
  launch.stdout.on('data', (text) => {
    printed += text;
  });
  await expect.poll(() => printed, { timeout: 20_000 }).toContain('ready');

  launch.kill(signal);
  await once(launch, 'exit');
  expect((await world.json(['handoffs', id])).handoffs).toMatchObject([{ status: 'interrupted', error: null }]);
});
