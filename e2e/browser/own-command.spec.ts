import { addRecordingAgent } from '../support/add-session.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

test('a command is added in Settings and launched from the review', { tag: '@slow' }, async ({ page, world }) => {
  const starts = addRecordingAgent(world, 'aider');
  addSession(world);
  await openDashboard(page, world);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Name of the command').fill('aider');
  await page.getByLabel('Command to add').fill('aider --read');
  await page.getByRole('button', { name: 'Add command' }).click();
  await expect(page.getByRole('alert')).toContainText('would not get the brief');
  await page.getByLabel('Command to add').fill('aider --read {file}');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Command of aider')).toHaveValue('aider --read {file}');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sessions' }).click();
  await page.getByRole('button', { name: 'Hand off' }).click();
  await page.getByRole('radio', { name: 'aider' }).check();
  await page.getByRole('button', { name: 'Launch aider' }).click();
  await expect.poll(() => starts()[0]?.args).toEqual(['--read', expect.stringMatching(/brief\.md$/)]);
});
