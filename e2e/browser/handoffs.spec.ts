import { addRecordingAgent } from '../support/add-session.ts';
import { dockOf, editorOf, goalOf, openReview, saved, screenOf, typeLine } from './drafts.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

const BEATS = [
  { user: 'Retry failed webhook deliveries. Never add Redis.' },
  { assistant: 'The queue is in Postgres.' },
];

test('a handoff that an agent asked for counts down, unless the user types or cancels', async ({ page, world }) => {
  const starts = addRecordingAgent(world, 'claude', 'setInterval(() => {}, 1000)');
  const session = addSession(world, { beats: BEATS });
  await page.clock.install();
  const server = await openDashboard(page, world);
  const timer = page.getByRole('timer');
  await expect(page.getByRole('button', { name: 'Hand off' })).toBeVisible();

  async function ask(goal) {
    const args = ['handoff', session.id, '--goal', goal, '--terminal', 'dashboard'];
    const { id } = await world.json(args, { env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: session.id } });
    await expect(goalOf(page)).toHaveValue(goal);
    await expect(timer).toContainText('Launching Claude Code in');
    return () => server.api('GET', `/handoffs/${id}`);
  }

  for (const key of ['Escape', 'x']) {
    const stored = await ask(`Stopped by ${key}`);
    await page.keyboard.press(key);
    await expect(timer).toBeHidden();
    await page.clock.runFor(15_000);
    await expect.poll(stored).toMatchObject({ status: 'draft', countdown: false });
  }
  expect(starts()).toEqual([]);

  const stored = await ask('Left alone');
  await page.clock.runFor(10_000);
  await expect.poll(() => starts().length).toBe(1);
  expect(starts()[0].args.at(-1)).toBe((await stored()).brief);
});

test('a launched handoff shows its brief, its child and its report, and can be used again', async ({ page, world }) => {
  const showSize =
    "const show = () => console.log('size', process.stdout.rows); show(); process.stdout.on('resize', show);";
  addRecordingAgent(world, 'claude', `${showSize} setInterval(() => {}, 1000)`);
  const { stored } = await openReview(page, world, BEATS, { target: { reportBack: true } });
  await typeLine(page, '- Mine.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'Brief as sent' })).toContainText('Mine.');

  await expect(screenOf(page)).toContainText('size');
  const rows = screenOf(page).locator('> div');
  const before = await rows.count();
  await dockOf(page).getByRole('separator').hover();
  await page.mouse.down();
  await page.mouse.move(700, 300);
  await page.mouse.up();
  await expect.poll(() => rows.count()).toBeGreaterThan(before);
  await expect(screenOf(page)).toContainText(`size ${await rows.count()}`);
  await dockOf(page).getByRole('button', { name: 'Terminals' }).click();
  await expect(screenOf(page)).toBeHidden();

  const { brief } = await stored();
  addSession(world, {
    title: 'The child',
    hoursAgo: 0,
    beats: [{ user: brief }, { assistant: 'Retries now back off.' }],
  });
  await expect(page.getByRole('link', { name: 'Open the new session' })).toBeVisible();
  await page.getByRole('button', { name: 'Complete' }).click();
  await expect(page.getByRole('region', { name: 'Report' })).toContainText('Retries now back off.');
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Handoffs/ }).click();
  await expect(page.getByRole('region', { name: 'Finished' })).toContainText('Completed');
  await expect(page.getByRole('region', { name: 'Lineage' })).toContainText(
    /Retry webhooks.*brief, \d+ tokens.*The child/,
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use again' }).click();
  await expect(editorOf(page)).toContainText('- Mine.');
});

test.describe('with a model', () => {
  const replies = [];
  test.use({ worldOptions: { reply: () => new Promise((resolve) => replies.push(resolve)) } });

  test('it improves a draft while the user types, and can be cancelled or fail', async ({ page, world }) => {
    Object.assign(world.env, { BATON_MODEL: 'compatible/mock', BATON_MODEL_BASE_URL: `${world.mock.url}/v1` });
    const { stored } = await openReview(page, world, BEATS);
    async function improve() {
      await page.getByRole('button', { name: 'Improve with a model' }).click();
      await page.getByRole('menuitem', { name: /history goes to .*127\.0\.0\.1/ }).click();
      await expect.poll(() => replies.length).toBe(1);
      return replies.pop();
    }

    await improve();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText('You can keep editing')).toBeHidden();

    (await improve())({ status: 401 });
    await expect(page.getByText(/^Fell back/)).toBeVisible();

    const reply = await improve();
    await typeLine(page, '- Typed while it');
    reply({
      text: JSON.stringify({ items: [{ section: 'decisions', text: 'Postgres holds the queue.', sources: [2] }] }),
    });
    await page.keyboard.type(' was writing.', { delay: 50 });
    await expect(editorOf(page)).toContainText('Postgres holds the queue.');
    await saved(page);
    expect(await stored()).toMatchObject({
      writer: 'model',
      brief: expect.stringContaining('\n- Typed while it was writing.\n'),
    });
  });
});
