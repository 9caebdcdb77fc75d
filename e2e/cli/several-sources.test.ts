/** @module-tag slow */
import { addSession } from '@support/add-session.ts';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';

const HOUR_MS = 3_600_000;
const PASSWORD = 'tr0ub4dor-h0rse-77';

const QUEUE = [
  { user: 'Retry failed webhooks. Always use pnpm, never npm. Always squash commits. Never log request bodies.' },
  { todos: [{ text: 'Add the dead-letter table', done: false }] },
  { edit: 'src/worker.ts', before: 'cap = 5', after: 'cap = 8' },
  { run: 'pnpm test', output: 'FAIL worker.test.ts\nError: expected 8 attempts, received 9', exitCode: 1 },
  { assistant: `The worker counts the first attempt as a retry. I logged in with ${PASSWORD} to see it.` },
];
const BILLING = [
  { user: 'Round the invoices to cents. Never squash commits. Always use pnpm, never npm.' },
  { run: 'cat .env', output: `DATABASE_PASSWORD=${PASSWORD}` },
  { todos: [{ text: 'Backfill the old invoices', done: false }] },
  { edit: 'src/invoice.ts', before: 'total', after: 'round(total)' },
  { run: 'pnpm test', output: '12 passed' },
  { assistant: 'The totals were floats, so they are now rounded once, at the end.' },
];

const linesOf = (brief, heading) => brief.split(`## ${heading}\n`)[1].split('\n\n')[0].split('\n');

async function twoSessions() {
  const world = await scratchWorld();
  const queue = addSession(world, 'claude', { beats: QUEUE, startedAt: Date.now() - 2 * HOUR_MS });
  const billing = addSession(world, 'codex', { beats: BILLING, startedAt: Date.now() - HOUR_MS });
  const { sessions } = await world.json(['list']);
  const [a, b] = [queue, billing].map((built) => sessions.find(({ id }) => id === built.id).ref);
  return { world, a, b, billing, print: (...args) => world.json(['handoff', ...args, '--print']) };
}

describe('a handoff from several sessions', () => {
  it('gives each rule once, puts those that disagree together, and names the session of every line', async () => {
    const { a, b, print } = await twoSessions();
    const { brief } = await print(a, b);
    expect(brief).toMatch(new RegExp(`from Claude Code session ${a} .*\nAlso from Codex session ${b} `));
    expect(linesOf(brief, 'Constraints')).toEqual([
      `- Always use pnpm, never npm. (said twice) [${a}:m1] [${b}:m1]`,
      `- Always squash commits. [${a}:m1]`,
      `- Never squash commits. (disagrees with another session's "Always squash commits.") [${b}:m1]`,
      `- Never log request bodies. [${a}:m1]`,
    ]);
    const items = brief.split('\n').filter((line) => line.startsWith('- '));
    expect(items.filter((line) => !line.includes(a) && !line.includes(b))).toEqual([]);
    // Neither session's list or test run speaks for the other.
    expect(linesOf(brief, 'Open').join()).toMatch(/dead-letter.*Backfill/);
    expect(linesOf(brief, 'Failed or unverified').join()).toContain('expected 8 attempts');
    expect(brief).toMatch(/I logged in with \[secret \d masked\]/);
  });

  it('passes both sessions on through the next hop, and does not repeat a parent beside its child', async () => {
    const { world, a, b, print } = await twoSessions();
    const beats = [{ user: (await print(a, b)).brief }, { run: 'ls', output: 'src' }, { assistant: 'I have looked.' }];
    const child = addSession(world, 'pi', { beats, startedAt: Date.now() - HOUR_MS / 2 });
    for (const sources of [[child.id], [a, child.id], [child.id, b, a]]) {
      const { brief } = await print(...sources);
      const rules = linesOf(brief, 'Constraints');
      expect(rules).toHaveLength(4);
      expect(rules.join('\n')).toMatch(/Always squash.*\n- Never squash commits\. \(disagrees/);
      expect(brief.match(/Backfill the old invoices/g)).toHaveLength(1);
      expect(brief).not.toMatch(/User: .*Also from/);
    }
  });

  it('follows every session, is not reopened for one alone, and goes when one is forgotten', async () => {
    const { world, a, b, billing, print } = await twoSessions();
    const { id } = await print(a, b);
    const server = await world.serve();
    expect((await server.api('POST', '/handoffs', { session: a, reuse: true })).id).not.toBe(id);

    billing.append([{ user: 'Never touch the tax tables.' }, { assistant: 'Understood.' }]);
    const draft = () => server.api('GET', `/handoffs/${id}`);
    await expect.poll(async () => (await draft()).checks.map(({ code }) => code)).toContain('source-moved-on');
    const { brief } = await server.api('PATCH', `/handoffs/${id}`, { version: 1, edit: { kind: 'refit' } });
    expect(brief).toContain(`- Never touch the tax tables. [${b}:m`);

    await world.json(['forget', b]);
    expect((await server.api('GET', '/handoffs')).handoffs.map((handoff) => handoff.id)).not.toContain(id);
  });

  it('takes a session that is named twice once, and says what is wrong with --at or a bare goal', async () => {
    const { world, a, b, print } = await twoSessions();
    expect((await print(a, a)).brief).toContain('- Always squash commits. [m1]');
    const refusal = (...args) => world.baton(['handoff', a, ...args, '--print']);
    expect(await refusal(b, '--at', '2')).toMatchObject({ code: 2, stderr: expect.stringContaining('name only one') });
    expect(await refusal('fix the test')).toMatchObject({ code: 2, stderr: expect.stringContaining('--goal') });
  });
});
