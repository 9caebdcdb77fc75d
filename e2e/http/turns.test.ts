import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { openInProcess } from '@support/in-process.ts';
import { scratchWorld } from '@support/scratch.ts';
import { expect, test } from 'vitest';

test("a subagent's outline has the task that it was given", async () => {
  const world = await scratchWorld();
  const parent = addSession(world, 'claude');
  const folder = join(parent.file.replace(/\.jsonl$/, ''), 'subagents');
  const timestamp = new Date().toISOString();
  const row = (type, uuid, parentUuid, text) => {
    const common = { isSidechain: true, agentId: 'a1b2c3d', sessionId: parent.id, cwd: world.cwd, timestamp };
    return `${JSON.stringify({ ...common, type, uuid, parentUuid, message: { role: type, content: [{ type: 'text', text }] } })}\n`;
  };
  mkdirSync(folder, { recursive: true });
  const rows = row('user', 'u1', null, 'Count the harbours.') + row('assistant', 'u2', 'u1', 'There are nine.');
  writeFileSync(join(folder, 'agent-a1b2c3d.jsonl'), rows);
  const { baton, api } = await openInProcess(world);
  await baton.indexer.catchUp();

  const { subagents } = await api('GET', `/sessions/${parent.id}`);
  const { turns } = await api('GET', `/sessions/${subagents[0].ref}/turns`);
  expect(turns).toEqual([{ n: 1, kind: 'user', text: 'Count the harbours.' }]);
});
