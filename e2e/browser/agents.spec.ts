import { addRecordingAgent } from '../support/add-session.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

test('the picker leads with the agents in use, folds the rest, and offers what each has', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  for (const program of ['claude', 'pi', 'cursor-agent']) addRecordingAgent(world, program);
  addSession(world, { agent: 'pi' });
  await openDashboard(page, world);
  await page.getByRole('button', { name: 'Hand off' }).click();

  const picker = page.getByRole('radiogroup', { name: 'Agent' });
  await expect(picker.locator('label')).toHaveText(['pi', 'Claude Code', 'Cursor']);
  await expect(page.getByRole('button', { name: 'How to install Codex' })).toBeHidden();
  await page.getByRole('button', { name: 'more, not installed' }).click();
  await expect(page.getByRole('button', { name: 'How to install Codex' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Brief + transcript' }).click();
  await expect(page.getByRole('tab', { name: 'Transcript' })).toBeVisible();
  await picker.getByRole('radio', { name: 'Cursor' }).click();
  await expect(page.getByRole('radiogroup', { name: 'What to send' })).toBeHidden();
  await expect(page.getByRole('tab', { name: 'Transcript' })).toBeHidden();
});
