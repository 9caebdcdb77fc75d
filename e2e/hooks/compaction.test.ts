/** @module-tag slow */
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { countTokens } from '@baton/brief';
import { openSqlite } from '@baton/store';
import { addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { hookOf } from './events.ts';

const WORK = [
  { user: 'Fix the feet conversion. Never change the public API.' },
  { todos: [{ text: 'Document the rounding', done: false }] },
  { run: 'git push origin tides', output: 'done' },
  { run: 'npm test', output: 'Error: expected 6.56, received 6.56168', exitCode: 1 },
];
const COMPACTION = { compaction: 'The user wants something fixed.' };

async function working(beats = WORK) {
  const world = await scratchWorld();
  const session = addSession(world, 'claude', { beats });
  await world.json(['list']);
  const compacted = () => hookOf(world, session, 'SessionStart', { source: 'compact' });
  const prompt = () => hookOf(world, session, 'UserPromptSubmit', { prompt: 'Go on' });
  return { world, session, compacted, prompt };
}

describe('after a compaction', () => {
  it('the model gets the rules, failures, things not to repeat and open items, and the tenth time no more', async () => {
    const { session, compacted, prompt } = await working();
    const { context } = await compacted();
    for (const kept of ['Never change the public API', 'received 6.56168', 'git push', 'Document the rounding'])
      expect(context).toContain(kept);
    session.append([COMPACTION]);
    expect((await prompt()).stdout).toBe('');

    // A summary may well quote the reminder.
    session.append(Array.from({ length: 9 }, () => ({ compaction: context })));
    expect((await compacted()).context).toBe(context);
  });

  it('a reminder stays within 2,000 tokens and the agent’s cap', async () => {
    const word = (seed) =>
      createHash('sha1')
        .update(seed)
        .digest('base64')
        .replace(/[^a-z]/g, '');
    const rules = Array.from({ length: 300 }, (_, n) => ({
      user: `Never edit ${[...'abcd'].map((part) => word(part + n)).join(' ')}.`,
    }));
    const { context } = await (await working(rules)).compacted();
    expect(countTokens(context)).toBeGreaterThan(1000);
    expect(context.length).toBeLessThanOrEqual(10_000);
    expect(countTokens(context)).toBeLessThanOrEqual(2000);
  });

  it('the next prompt makes up for a hook that could not answer, unless that is turned off', async () => {
    const { world, session, compacted, prompt } = await working([...WORK, COMPACTION]);
    const holder = openSqlite(join(world.data, 'handoffs.db'));
    holder.exec('begin immediate');
    expect(await compacted()).toMatchObject({ code: 0, stdout: '' });
    holder.close();
    expect((await prompt()).context).toContain('Never change the public API');
    expect((await prompt()).stdout).toBe('');

    await (await openInProcess(world)).api('PATCH', '/settings', { hooksOff: ['reminder'] });
    session.append([COMPACTION]);
    expect((await compacted()).stdout + (await prompt()).stdout).toBe('');
  });
});
