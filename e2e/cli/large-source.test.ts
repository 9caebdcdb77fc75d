/** @module-tag slow */
import { constants } from 'node:buffer';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { countTokens } from '@baton/brief';
import { openSqlite } from '@baton/store';
import { addSession } from '@support/add-session.ts';
import { resumeHeadless } from '@support/agent-home.ts';
import { lacksAgents } from '@support/needs.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';

const SOURCE_BYTES = 300 * 1024 * 1024;
const BUDGET_TOKENS = 30_000;

function* stretchOfWork(stretch) {
  yield { compaction: `Summary ${stretch}: the import is partly done.` };
  for (let turn = 0; turn < 100; turn++) {
    yield { user: `Import batch ${stretch}.${turn}` };
    yield { run: `node import.js ${turn}`, output: `imported a station of batch ${stretch}.${turn}\n`.repeat(700) };
    yield { assistant: `Batch ${stretch}.${turn} is imported.` };
  }
}

it.skipIf(lacksAgents())('resumes a 300 MB Codex session in Claude Code, within the budget', async () => {
  const world = await scratchWorld({ agents: true });
  const source = addSession(world, 'codex', { startedAt: Date.now() - 86_400_000 });
  let stretches = 0;
  while (statSync(source.file).size < SOURCE_BYTES) source.append(stretchOfWork(++stretches));
  expect(stretches).toBeGreaterThan(20);

  const { id } = await world.json(['resume', source.id, '--to', 'claude', '--budget', String(BUDGET_TOKENS)]);
  const [{ childId }] = (await world.json(['handoffs', id])).handoffs;
  const written = (await world.json(['show', childId])).messages;
  expect(written.reduce((tokens, { text }) => tokens + countTokens(text), 0)).toBeLessThanOrEqual(BUDGET_TOKENS);

  await resumeHeadless({ agent: 'claude', id: childId, cwd: world.cwd, env: world.env, prompt: 'Go on' });
  const { text } = await world.mock.waitFor((request) => request.text.includes('Go on'));
  const latest = [97, 98, 99].flatMap((turn) => [
    `Import batch ${stretches}.${turn}`,
    `Batch ${stretches}.${turn} is imported.`,
  ]);
  const positions = [`Summary ${stretches}:`, ...latest, `Handoff: ${id}`].map((part) => text.indexOf(part));
  expect(positions).not.toContain(-1);
  expect(positions).toEqual(positions.toSorted((a, b) => a - b));
});

it('reads a file that is longer than the longest string', async () => {
  const world = await scratchWorld();
  const source = addSession(world, 'claude');
  const bookkeeping = `${JSON.stringify({ type: 'api-request-blob', data: 'x'.repeat(8_000_000) })}\n`;
  while (statSync(source.file).size <= constants.MAX_STRING_LENGTH) appendFileSync(source.file, bookkeeping);
  source.append([{ user: 'Past the limit' }]);
  expect((await world.json(['show', source.id])).messages.at(-1).text).toBe('Past the limit');
});

it('gives the same brief from a saved scan as from a fresh one', async () => {
  const world = await scratchWorld();
  const source = addSession(world, 'claude', { beats: [{ user: 'Import the stations. Never drop a table.' }] });
  for (let stretch = 1; statSync(source.file).size < 10_000_000; stretch++) source.append(stretchOfWork(stretch));
  function takeDigests() {
    const database = openSqlite(join(world.data, 'index.db'));
    const { changes } = database.prepare('delete from digests').run();
    database.close();
    return changes;
  }
  async function brief() {
    const draft = await world.json(['handoff', source.id, '--print']);
    return draft.brief.replaceAll(draft.id, '');
  }

  await brief();
  source.append(stretchOfWork(0));
  const resumed = await brief();
  expect([resumed.includes('Never drop a table.'), takeDigests()]).toEqual([true, 1]);
  expect(await brief()).toBe(resumed);
});
