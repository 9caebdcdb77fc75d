import { addRecordingAgent } from '../support/add-session.ts';
import { dockOf } from './drafts.ts';
import { addSession, expect, openDashboard, test } from './fixtures.ts';

test('Go to it shows the tab that a running session is in', { tag: '@slow' }, async ({ page, world }) => {
  addRecordingAgent(world, 'claude', "console.log('at work'); process.stdin.resume();");
  addSession(world);
  await openDashboard(page, world);
  const go = page.getByRole('button', { name: 'Go to it' });
  const resume = page.getByRole('button', { name: 'Resume', exact: true });
  await expect(resume).toBeVisible();
  await expect(go).toBeHidden();
  await resume.click();
  await expect(dockOf(page)).toContainText('at work');

  await page.evaluate(() => sessionStorage.removeItem('baton.dock'));
  await page.reload();
  await expect(page.getByText('at work')).toBeHidden();
  await go.click();
  await expect(page.getByText('at work')).toBeVisible();
});
