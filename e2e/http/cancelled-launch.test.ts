import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addRecordingAgent, addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';

const PATIENTLY = { timeout: 20_000 };

/** Launches a new draft, and hangs up once `isUnderWay` holds. */
async function cancelLaunch(world, draft, isUnderWay) {
  const server = await world.serve();
  const { id, version } = await server.api('POST', '/handoffs', { session: addSession(world, 'pi').id, ...draft });
  const hangingUp = new AbortController();
  const launching = fetch(`${server.url}/api/handoffs/${id}/launch`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ version }),
    signal: hangingUp.signal,
  });
  await expect.poll(isUnderWay, PATIENTLY).toBe(true);
  hangingUp.abort();
  await expect(launching).rejects.toThrow();
  // By the time of this answer, the server has seen the other connection close.
  await server.api('GET', '/index');
  return {
    stored: () => server.api('GET', `/handoffs/${id}`),
    launchAgain: () => server.api('POST', `/handoffs/${id}/launch`, { version }),
  };
}

describe('a launch that is cancelled', () => {
  it('while its transcript is being written starts nothing', async () => {
    const world = await scratchWorld();
    const released = join(world.root, 'released');
    const slowImport = `while (!require('node:fs').existsSync(${JSON.stringify(released)})); console.log('Imported session');`;
    const starts = addRecordingAgent(world, 'opencode', slowImport);
    const draft = { mode: 'transcript', target: { agent: 'opencode' } };
    const { stored } = await cancelLaunch(world, draft, () => starts().length > 0).finally(() =>
      writeFileSync(released, ''),
    );

    await expect.poll(stored, PATIENTLY).toMatchObject({ status: 'draft', childId: null, error: null });
    expect(starts().map(({ args }) => args[0])).toEqual(['import']);
  });

  it('while its worktree is being made removes it again, and makes it anew the next time', async () => {
    const world = await scratchWorld();
    const starts = addRecordingAgent(world, 'pi');
    const [begun, released] = [join(world.root, 'begun'), join(world.root, 'released')];
    world.git('init', '-q');
    world.git('commit', '-q', '--allow-empty', '-m', 'Start');
    writeFileSync(join(world.cwd, 'unsaved.txt'), 'not committed');
    const slowCheckout = `#!/bin/sh\n: > '${begun}'\nuntil [ -e '${released}' ]; do sleep 0.05; done\n`;
    writeFileSync(join(world.cwd, '.git/hooks/post-checkout'), slowCheckout, { mode: 0o755 });
    const { stored, launchAgain } = await cancelLaunch(world, { target: { worktree: true } }, () =>
      existsSync(begun),
    ).finally(() => writeFileSync(released, ''));

    await expect.poll(stored, PATIENTLY).toMatchObject({ status: 'draft', target: { worktree: true } });
    await expect.poll(() => world.git('branch', '--list', 'baton/*'), PATIENTLY).toBe('');
    expect(starts()).toEqual([]);
    await launchAgain();
    expect(existsSync(join((await stored()).worktree.cwd, 'unsaved.txt'))).toBe(true);
  });
});
