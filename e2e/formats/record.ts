// Records a small data folder made by the built Baton, for later releases to prove their migrations on.
// Run it once for each release: npx tsx e2e/formats/record.ts
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openSqlite } from '@baton/store';
import manifest from '../../package.json' with { type: 'json' };
import { addSession, BUILDERS } from '../support/add-session.ts';
import { createWorld } from '../support/world.ts';
import { storedContents, TYPED_LINE } from './contents.ts';

const folder = join(import.meta.dirname, manifest.version);
const beats = [
  { user: 'Retry failed deliveries. Never change the deliver() signature. 潮汐 🌊' },
  { read: 'src/worker.ts', content: 'export {};' },
  { edit: 'src/worker.ts', before: 'cap = 5', after: 'cap = 8' },
  { compaction: 'Retries are under way.' },
  { user: 'Run the tests.' },
  { run: 'npm test', output: 'Error: expected 8 attempts, received 9', exitCode: 1 },
  { stop: 'usage-limit' },
];

const world = await createWorld({ env: { PATH: '/usr/bin:/bin' } });
try {
  const add = (agent, day, script) =>
    addSession(world, agent, { beats, cwd: '/home/dev/relay', startedAt: Date.UTC(2026, 0, day), ...script });
  const [first, second] = Object.keys(BUILDERS).map((agent, index) => add(agent, index + 1));
  await world.json(['forget', add('pi', 8).id]);
  await world.json(['title', second.id, 'Renamed by the user']);

  const done = await world.json(['handoff', second.id, '--print', '--goal', 'Fix the cap']);
  add('pi', 9, { beats: [{ user: done.brief }, { assistant: 'The cap is fixed.' }] });
  await world.json(['complete', done.id]);
  await world.json(['index']);

  const server = await world.serve();
  await server.api('PATCH', '/settings', { budget: 4000, agentArgs: { codex: ['--search'] } });
  const { id, version, brief } = await server.api('POST', '/handoffs', {
    session: first.id,
    target: { agent: 'codex' },
  });
  const text = brief.replace('## Constraints\n', `## Constraints\n${TYPED_LINE}\n`);
  await server.api('PATCH', `/handoffs/${id}`, { version, edit: { kind: 'text', text } });
  const contents = await storedContents(server);
  await server.stop();

  mkdirSync(folder);
  writeFileSync(join(folder, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`);
  for (const name of ['index.db', 'search.db', 'handoffs.db']) {
    // Closing the last connection moves the write-ahead log into the file.
    openSqlite(join(world.data, name)).exec('VACUUM').close();
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(world.data, name))));
  }
} finally {
  await world.close();
}
