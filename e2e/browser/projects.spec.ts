import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addRecordingAgent } from '../support/add-session.ts';
import { dockOf } from './drafts.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

test('Projects shows what is open, continues it, and puts finished work away', async ({ page, world }) => {
  addRecordingAgent(world, 'claude', "console.log('at work'); process.stdin.resume();");
  world.git('init', '-q');
  writeFileSync(join(world.cwd, 'notes.txt'), 'not committed');
  const ledger = join(world.home, 'ledger');
  mkdirSync(ledger);
  addSession(world, { title: 'Convert the tides' });
  addSession(world, { agent: 'pi', title: 'Export the books', cwd: ledger, hoursAgo: 30 });
  await openDashboard(page, world);
  await page.getByRole('link', { name: 'Projects' }).click();

  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['project', 'ledger']);
  const [tides, books] = ['Convert the tides', 'Export the books'].map((name) => page.getByRole('listitem', { name }));
  await expect(tides).toContainText(/Failing.*npm test.*1 uncommitted\s*notes.txt/);
  await expectAccessible(page);

  await tides.getByRole('button', { name: 'Resume' }).click();
  await expect(dockOf(page)).toContainText('at work');
  await expect(tides.getByRole('button', { name: 'Go to it' })).toBeVisible();

  await books.getByRole('button', { name: 'Mark as finished' }).click();
  await expect(books).toBeHidden();
  await page.getByRole('button', { name: 'Undo' }).click();
  await books.getByRole('button', { name: 'Mark as finished' }).click();
  await expect(books).toBeHidden();
  await page.getByLabel('Show finished work').click();
  await expect(books).toContainText('Finished');
});
