import { addRecordingAgent } from '../support/add-session.ts';
import { dockOf, editorOf, goalOf, openReview, saved, screenOf, typeLine } from './drafts.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

const BEATS = [
  { user: 'Retry failed webhook deliveries. Never add Redis.' },
  { assistant: 'The queue is in Postgres.' },
];

test('a handoff that an agent asked for counts down, unless the user types or cancels', { tag: '@slow' }, async ({
  page,
  world,
}) => {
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
  expect(starts()[0].input).toBe((await stored()).brief);
});

test('a launched handoff shows its brief, its child and its report, and can be used again', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const showSize =
    "const show = () => console.log('size', process.stdout.rows); show(); process.stdout.on('resize', show);";
  addRecordingAgent(world, 'claude', `${showSize} setInterval(() => {}, 1000)`);
  const { server, stored } = await openReview(page, world, BEATS, { target: { reportBack: true } });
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
    /Claude Code.*Retry webhooks.*brief, \d+ tokens.*Claude Code.*The child/,
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use again' }).dblclick();
  await expect(editorOf(page)).toContainText('- Mine.');
  expect((await server.api('GET', '/handoffs')).handoffs).toHaveLength(2);
});

test('a printed draft is folded away, launches from the page, and Tab selects no row', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const starts = addRecordingAgent(world, 'claude');
  for (const title of ['Older', 'Newer']) {
    await world.json(['handoff', addSession(world, { title, beats: BEATS }).id, '--print']);
  }
  await openDashboard(page, world);
  await page.getByRole('link', { name: 'Handoffs', exact: true }).click();
  const rows = page.getByRole('region', { name: 'Untouched drafts' }).getByRole('listitem').getByRole('button');
  const selected = page.getByRole('region', { name: 'Selected handoff' }).getByRole('heading').first();
  await expect(page.getByText('Only untouched drafts')).toBeVisible();
  await expect(rows).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Untouched drafts' }).click();
  await page.keyboard.press('Tab');
  await expect(rows.first()).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Discard the draft' })).toBeFocused();
  await expect(selected).toHaveText('Newer');
  await rows.first().press('ArrowDown');
  await expect(selected).toHaveText('Older');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('combobox', { name: 'Terminal' })).toHaveValue('dashboard');
  await page.getByRole('button', { name: 'Launch Claude Code' }).dblclick();
  await expect(page.getByText('Ended', { exact: true })).toBeVisible();
  expect(starts()).toHaveLength(1);

  await page.getByRole('link', { name: 'Handoffs', exact: true }).click();
  await expect(selected).toHaveText('Older');
  await page.getByRole('button', { name: 'Remove from the list' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(page.getByText('Only untouched drafts')).toBeVisible();
});

test('what endangers a launch shows beside its button in a small window with the dock open', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  await page.setViewportSize({ width: 900, height: 700 });
  addRecordingAgent(world, 'claude', 'setInterval(() => {}, 1000)');
  const { server, session } = await openReview(page, world, BEATS);
  await page.getByRole('button', { name: 'Launch Claude Code' }).click();
  await expect(screenOf(page)).toBeVisible();

  const { id } = await server.api('POST', '/handoffs', { session: session.id, target: { cwd: '/no/such/folder' } });
  session.append([{ user: 'Stop. Never publish it.' }]);
  await server.api('POST', '/handoffs', { session: session.id, reuse: true });
  await page.goto(`${server.url}/handoffs/${id}`);
  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('button', { name: 'Restore' }).last().click();

  const hazards = page.getByRole('region', { name: 'Before you launch' }).getByRole('listitem');
  await expect(hazards).toContainText(['does not exist', 'messages that this draft lacks']);
  await page.getByRole('button', { name: 'Launch Claude Code' }).click();
  await expect(page.getByRole('alert')).toContainText('does not exist');
  await expect(screenOf(page)).toBeVisible();
  for (const shown of [...(await hazards.all()), page.getByRole('button', { name: 'Launch Claude Code' })]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
  await hazards.getByRole('button', { name: 'Take them in' }).click();
  await expect(editorOf(page)).toContainText('Never publish it');
});

test.describe('with a model', () => {
  const replies = [];
  test.use({ worldOptions: { reply: () => new Promise((resolve) => replies.push(resolve)) } });

  test('it improves a draft while the user types, and can be cancelled or fail', { tag: '@slow' }, async ({
    page,
    world,
  }) => {
    Object.assign(world.env, { BATON_MODEL: 'compatible/mock', BATON_MODEL_BASE_URL: `${world.mock.url}/v1` });
    const { stored } = await openReview(page, world, BEATS);
    async function improve() {
      await page.getByRole('button', { name: 'Improve with a model' }).click();
      await page.getByRole('menuitem', { name: /brief goes to .*127\.0\.0\.1/ }).click();
      await expect.poll(() => replies.length).toBe(1);
      return replies.pop();
    }

    await improve();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText('You can keep editing')).toBeHidden();

    (await improve())({ status: 401 });
    await expect(page.getByText(/^Fell back/)).toBeVisible();

    await improve();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText('You can keep editing')).toBeHidden();
    await expect(page.getByText(/^Fell back/)).toBeHidden();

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

test('Back resumes the session that this one came from', { tag: '@slow' }, async ({ page, world }) => {
  const starts = addRecordingAgent(world, 'claude', 'setInterval(() => {}, 1000)');
  const origin = addSession(world, { beats: BEATS });
  const { brief } = await world.json(['handoff', origin.id, '--print']);
  addSession(world, { hoursAgo: 0, beats: [{ user: brief }, { assistant: 'Retries now back off.' }] });
  await openDashboard(page, world);
  await page.getByRole('button', { name: 'Back to Claude Code' }).click();
  await expect.poll(() => starts()[0]?.args.join(' ')).toContain(`--resume ${origin.id}`);
});
