import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';
import { storedContents, TYPED_LINE } from './contents.ts';

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

it.each(RELEASES)('opens all that a user of %s stored, and can go on working with it', async (release) => {
  const folder = join(import.meta.dirname, release);
  const world = await scratchWorld();
  mkdirSync(world.data);
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.gz'))) {
    writeFileSync(join(world.data, basename(name, '.gz')), gunzipSync(readFileSync(join(folder, name))));
  }
  const recorded = JSON.parse(readFileSync(join(folder, 'contents.json'), 'utf8'));

  // The agents' own files are long gone, so everything must come from Baton's copy.
  await world.json(['index']);
  const server = await world.serve();
  expect(await storedContents(server)).toMatchObject(recorded);
  expect((await server.api('GET', '/search?q=attempts')).total).toBeGreaterThanOrEqual(5);

  const [{ id, version }, reported] = recorded.handoffs;
  const refitted = await server.api('PATCH', `/handoffs/${id}`, {
    version,
    edit: { kind: 'shape', budget: 600, goal: 'Go on' },
  });
  expect(refitted.brief).toContain(TYPED_LINE);
  expect(refitted.brief).toContain('Never change the deliver() signature');
  expect((await world.baton(['reports', '--session', reported.sourceId])).stdout).toContain(reported.report.trim());
  expect(server.log()).toBe('');
});
