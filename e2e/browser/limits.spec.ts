import { addRecordingAgent } from '../support/add-session.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

test('a limit is announced, and its handoff goes to the next agent in the order of Settings', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  for (const agent of ['claude', 'codex', 'pi']) addRecordingAgent(world, agent);
  const server = await openDashboard(page, world);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Move pi up' }).click();
  await page.getByLabel('Say when the context passes 85%').uncheck();
  await expect
    .poll(() => server.api('GET', '/settings'))
    .toMatchObject({ agentOrder: ['claude', 'pi', 'codex'], hooksOff: ['context-notice'], handOffAtLimit: false });

  addSession(world, { startedAt: Date.now(), beats: [{ user: 'Round the feet' }, { stop: 'usage-limit' }] });
  await page.getByRole('button', { name: 'Hand off' }).click();
  await expect(page.getByRole('radio', { name: 'pi', exact: true })).toBeChecked();
  await expect(page.getByRole('main')).toContainText(/Claude Code is (at its usage limit|back)/);
  await expectAccessible(page);
});
