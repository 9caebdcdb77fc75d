import fs, { rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { BUILDERS } from '@support/add-session.ts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { exchange, setUp } from './setup.ts';

function following(options = {}) {
  const changed = new Set();
  const errors = [];
  const machine = setUp({ onChange: (refs) => refs.forEach(changed.add, changed), ...options });
  const follower = machine.indexer.follow((error) => errors.push(error));
  onTestFinished(async () => {
    await follower.stop();
    expect(errors).toEqual([]);
  });
  return { ...machine, changed, follower };
}

// Well below the interval of the full comparison, so that only the watcher can pass these.
const soon = (read) => expect.poll(read, { timeout: 20_000 });

test.each(Object.keys(BUILDERS))('follows %s from before its folder exists', async (agent) => {
  const { add, found, list, changed } = following();
  const session = add(agent, exchange('Aardvark'));
  await soon(() => found('aardvark')).toEqual([session.id]);
  changed.clear();
  session.append(exchange('Badger'));
  await soon(() => found('badger')).toEqual([session.id]);
  await soon(() => [...changed]).toEqual([list()[0].ref]);
  const second = add(agent, exchange('Coyote'), { cwd: '/work/other' });
  await soon(() => found('coyote')).toEqual([second.id]);
});

test('follows a root that is deleted and made again', async () => {
  const { add, list, found, home } = following();
  add('claude', exchange('Aardvark'));
  await soon(list).toHaveLength(1);
  rmSync(join(home, '.claude'), { recursive: true });
  await soon(list).toMatchObject([{ gone: true }]);
  const session = add('claude', exchange('Badger'));
  await soon(() => found('badger')).toEqual([session.id]);
});

test('an active file is polled, for systems that report nothing while it is open', async () => {
  const { add, found, follower } = following({ wrapReader: (reader) => ({ ...reader, watches: () => false }) });
  const session = add('codex', exchange('Aardvark'), { startedAt: Date.now() });
  follower.rescan();
  await soon(() => found('aardvark')).toEqual([session.id]);
  session.append(exchange('Badger'));
  await soon(() => found('badger')).toEqual([session.id]);
});

test('polls, and says so, when the system has no more watch handles', async () => {
  // The real limit is shared with the whole machine, so only its refusal is played here.
  const refusal = vi.spyOn(fs, 'watch').mockImplementation(() => {
    throw Object.assign(new Error('System limit for number of file watchers reached'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    refusal.mockRestore();
    syncBuiltinESMExports();
  });
  let polling = false;
  const { add, found } = following({ onProgress: (progress) => ({ polling } = progress) });
  add('pi', exchange('Aardvark'));
  await soon(() => polling).toBe(true);
  const session = add('pi', exchange('Badger'));
  await expect.poll(() => found('badger'), { timeout: 90_000 }).toEqual([session.id]);
});
