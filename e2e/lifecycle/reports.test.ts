import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { expect, test } from 'vitest';
import { draftHandoff } from '../../apps/server/src/handoffs/drafts/draft-handoff.ts';
import { writeReport } from '../../apps/server/src/handoffs/reports/write-report.ts';
import { launchingWorld } from './support.ts';

const GOAL = 'Parse quoted fields in import.js';

/** The report of a child that was given a brief, while the user made a commit and left a change of their own. */
async function reportAfter(beats) {
  const { baton, world } = await launchingWorld();
  const [parent] = await baton.indexer.catchUpNamed(addSession(world, 'claude').id);
  const { id } = await draftHandoff(baton, parent, { goal: GOAL });
  const { text } = baton.store.drafts.get(id).brief;
  world.git('commit', '-qm', 'By the user', '--allow-empty');
  writeFileSync(join(world.cwd, 'notes.txt'), 'mine\n');
  writeFileSync(join(world.cwd, 'import.js'), 'one\ntwo\nthree\n');
  addSession(world, 'pi', { startedAt: Date.now() - 1000, beats: [{ user: text }, ...beats] });
  await baton.indexer.catchUp();
  return writeReport(baton, baton.store.handoffs.get(id), 'completed', {});
}

test('a child that ran no tool reports nothing as done, under the title of its goal', async () => {
  const report = await reportAfter([{ assistant: 'I would start with the tokenizer.' }]);
  expect(report).toMatch(new RegExp(`^# Report: ${GOAL}\n`));
  expect(report).toContain('I would start with the tokenizer.');
  expect(report).not.toMatch(/## Done|## Constraints|By the user|feet conversion/);
});

test("a child's new file counts its lines, and the user's own changes are not its work", async () => {
  const report = await reportAfter([{ edit: 'import.js', before: 'one', after: 'two' }, { assistant: 'It parses.' }]);
  expect(report).toContain('## Done\n- Git: Uncommitted: `import.js` (+3 −0).\n');
});
