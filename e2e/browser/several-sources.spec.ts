import { editorOf } from './drafts.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

const beatsOf = (user, assistant) => [{ user }, { run: 'ls', output: 'src' }, { assistant }];

test('two selected sessions give one brief', { tag: '@slow' }, async ({ page, world }) => {
  addSession(world, {
    title: 'Retry webhooks',
    hoursAgo: 2,
    beats: beatsOf('Retry failed webhooks. Always use pnpm. Always squash commits.', 'The queue is in Postgres.'),
  });
  addSession(world, {
    agent: 'pi',
    title: 'Round invoices',
    beats: beatsOf('Round the invoices. Always use pnpm. Never squash commits.', 'The totals were floats.'),
  });
  const server = await openDashboard(page, world);
  const bar = page.getByRole('region', { name: 'Selected sessions' });
  const together = bar.getByRole('button', { name: 'Hand off together' });

  await page.getByRole('checkbox', { name: 'Select Retry webhooks' }).check();
  await expect(together).toBeDisabled();
  await page.keyboard.press('x');
  await expect(bar).toContainText('2 sessions selected');
  await expectAccessible(page);
  await together.click();

  await expect(editorOf(page)).toContainText('Also from pi session');
  const [{ id }] = (await server.api('GET', '/handoffs')).handoffs;
  const { brief, source } = await server.api('GET', `/handoffs/${id}`);
  expect(brief.match(/Always use pnpm/g)).toHaveLength(1);
  expect(brief).toMatch(/- Always squash commits\. \[\w+:m1\]\n- Never squash commits\. \(disagrees/);
  expect(source.title).toBe('Retry webhooks');

  await editorOf(page).locator('.cm-line', { hasText: 'Never squash' }).getByText(/:m1/).click();
  await expect(page.getByRole('region', { name: 'Source' })).toContainText('The totals were floats.');
  await page.goBack();
  await expect(page.getByRole('checkbox', { name: 'Select Retry webhooks' })).not.toBeChecked();
});
