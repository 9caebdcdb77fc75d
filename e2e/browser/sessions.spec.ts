import { join } from 'node:path';
import { lacksAgents } from '../support/needs.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

const chatter = (count) =>
  Array.from({ length: count }, (_, turn) => [
    { user: `Carry on with step ${turn}.` },
    { assistant: `Step ${turn} is done.` },
  ]).flat();

function addSessions(world) {
  const queue = addSession(world, {
    title: 'Design the retry queue',
    branch: 'retries',
    hoursAgo: 1,
    beats: [
      { user: 'Failed deliveries are dropped. Retry them with backoff.' },
      { assistant: 'We dropped Redis because production has no Redis server, so the queue stays in Postgres.' },
      ...chatter(40),
      { edit: join(world.cwd, 'src/worker.ts'), before: 'attempts < 5', after: 'attempts < 8' },
      { run: 'pnpm test e2e', output: 'FAIL retry.test.ts\nError: expected 8 attempts, received 9', exitCode: 1 },
      { stop: 'usage-limit' },
    ],
  });
  const ledger = addSession(world, {
    title: 'Flaky payment sync',
    cwd: join(world.home, 'ledger'),
    hoursAgo: 50,
    beats: [{ user: 'The sync test sleeps through the real backoff since 1.10.' }, { assistant: 'I faked the clock.' }],
  });
  addSession(world, { title: 'Tidy the dotfiles', hoursAgo: 400, beats: chatter(1) });
  return { queue, ledger };
}

const rows = (page) => page.getByRole('list', { name: 'Sessions', exact: true }).getByRole('listitem');
const preview = (page) => page.getByRole('complementary', { name: 'Preview' });
const titled = (page, name) => preview(page).getByRole('heading', { name });

test('search, filter, open a hit, ask, follow a citation and add the answer to a draft', async ({ page, world }) => {
  addSessions(world);
  const server = await openDashboard(page, world);
  await expect(rows(page)).toHaveText([/retry queue.*Usage limit/, /payment sync/, /dotfiles/]);
  await expect(preview(page)).toContainText(/Failing.*pnpm test e2e.*src\/worker\.ts/);

  await page.getByRole('searchbox').fill('backoff');
  await expect(rows(page).locator('mark')).toHaveText(['backoff', 'backoff']);
  await expect(page.getByRole('button', { name: 'All matches 2' })).toBeVisible();
  await page.getByRole('button', { name: 'project 1' }).click();
  await expect(rows(page)).toHaveText([/retry queue/]);
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('backoff');
  await expect(rows(page)).toHaveText([/retry queue/]);
  await expectAccessible(page);

  await rows(page)
    .getByRole('link', { name: /Failed deliveries/ })
    .click();
  await expect(page).toHaveURL(/\/sessions\/\w+\?at=1&mark=backoff$/);
  await expect(page.getByRole('article', { name: 'Message 1', exact: true })).toBeInViewport();

  await page.getByRole('textbox', { name: 'Question' }).fill('Why did we drop Redis?');
  await page.keyboard.press('Enter');
  const answers = page.getByRole('log', { name: 'Answers' });
  await answers.getByRole('link', { name: 'm2', exact: true }).click();
  await expect(page).toHaveURL(/\?at=2&mark=.*redis/);
  await expectAccessible(page);

  await answers.getByRole('button', { name: 'Add to the handoff' }).click();
  await expect(page.getByRole('link', { name: 'Handoffs 1 draft' })).toBeVisible();
  await answers.getByRole('link', { name: 'Review the draft' }).click();
  await expect(page).toHaveURL(/\/handoffs\/\w+$/);
  const { brief } = await server.api('GET', new URL(page.url()).pathname);
  expect(brief).toMatch(/Why did we drop Redis\?.*production has no Redis server/s);
});

test('each filter narrows the list, and the words of a search stay as typed', async ({ page, world }) => {
  addSessions(world);
  await openDashboard(page, world);
  const removeFilter = () => page.getByRole('button', { name: /^Remove the filter/ }).click();

  await page.getByRole('textbox', { name: 'Touched file' }).fill('worker.ts');
  await expect(rows(page)).toHaveText([/retry queue/]);
  await removeFilter();
  await expect(page.getByRole('textbox', { name: 'Touched file' })).toHaveValue('');

  await page.getByRole('textbox', { name: 'Folder' }).fill('~/ledger');
  await expect(rows(page)).toHaveText([/payment sync/]);
  await removeFilter();

  await page.getByRole('combobox', { name: 'When' }).selectOption('Past week');
  await expect(rows(page)).toHaveCount(2);
  await page.getByRole('button', { name: /^Needs a handoff/ }).click();
  await expect(rows(page)).toHaveText([/retry queue/]);

  await page.getByRole('searchbox').fill('1.10');
  await page.getByRole('button', { name: 'Clear the filters' }).click();
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('1.10');
  await expect(rows(page)).toHaveText([/payment sync/]);
});

test('Back undoes a filter, and a branch goes with its project', async ({ page, world }) => {
  addSessions(world);
  await openDashboard(page, world);
  const chips = page.getByRole('button', { name: /^Remove the filter/ });
  await page.getByRole('button', { name: /^project 2/ }).click();
  await page.getByRole('button', { name: /^retries 1/ }).click();
  await expect(chips).toHaveCount(2);
  await chips.first().click();
  await expect(chips).toHaveCount(0);

  await page.goBack();
  await expect(rows(page)).toHaveText([/retry queue/]);
  await page.goBack();
  await expect(rows(page)).toHaveText([/retry queue/, /dotfiles/]);
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByRole('link', { name: '3 sessions indexed' })).toBeVisible();

  await page.getByRole('searchbox').pressSequentially('backoff');
  await page.keyboard.press('Enter');
  await expect(rows(page).first().getByRole('link').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(rows(page).last().getByRole('link').first()).toBeFocused();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('a forgotten session leaves Back, other tabs and earlier answers', async ({ page, context, world }) => {
  const { queue } = addSessions(world);
  const server = await openDashboard(page, world);
  const { ref } = (await server.api('GET', `/sessions/${queue.id}`)).session;
  const other = await context.newPage();
  await other.goto(server.page);
  await other.getByRole('searchbox').fill('Why did we drop Redis?');
  await other.getByRole('button', { name: 'Ask all' }).click();
  await expect(other.getByRole('log', { name: 'Answers' })).toContainText('production has no Redis server');

  await page.keyboard.press('Control+k');
  await page.keyboard.insertText(`[${ref}:m2]`);
  await page.getByRole('option', { name: /Design the retry queue.*m2/ }).click();
  await expect(page).toHaveURL(/\?at=2$/);
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: /^Forget/ }).click();
  await page.getByRole('button', { name: 'Forget', exact: true }).click();
  await expect(rows(page)).toHaveCount(2);
  await page.goBack();
  await expect(page.getByText('Baton has no such session')).toBeVisible();
  await expect(other.getByRole('main')).not.toContainText(/production has no Redis server|retry queue/);
});

test('what a command indexes refreshes the whole page, and what the server indexes does not', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const { queue } = addSessions(world);
  const events = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => events.push(JSON.parse(payload))));
  const server = await openDashboard(page, world);
  await expect(titled(page, 'Design the retry queue')).toBeVisible();
  const { ref } = (await server.api('GET', `/sessions/${queue.id}`)).session;

  // Another test's agent, as it starts or stops, sends one event of each kind.
  const count = (name) => events.filter(({ kind, refs }) => kind === name && !refs).length;
  const wholeRefreshes = () => Math.max(count('sessions') - count('handoffs'), 0);

  queue.append([{ user: 'Now the barometer' }]);
  await expect.poll(() => events).toContainEqual({ kind: 'sessions', refs: [ref] });
  // The server looks for other writers every three seconds.
  await page.waitForTimeout(3500);
  expect(wholeRefreshes()).toBe(0);

  await world.json(['index', '--rebuild']);
  await expect.poll(wholeRefreshes).toBeGreaterThan(0);
});

test('the list follows the disk, and the preview stays where it was', async ({ page, world }) => {
  const { ledger } = addSessions(world);
  await openDashboard(page, world);
  await expect(titled(page, 'Design the retry queue')).toBeVisible();

  addSession(world, { title: 'Speed up the export', hoursAgo: 0.1, beats: chatter(1) });
  await expect(rows(page).first()).toContainText('Speed up the export');
  await expect(titled(page, 'Design the retry queue')).toBeVisible();

  await page.getByRole('link', { name: 'Flaky payment sync' }).click();
  ledger.append([{ user: 'Now rename the zeppelin module.' }]);
  await expect(preview(page)).toContainText('3 messages');
});

test('a long list loads as it scrolls, and keeps its place while a session is open', async ({ page, world }) => {
  for (let age = 1; age <= 130; age++) addSession(world, { title: `Task ${age}`, hoursAgo: age, beats: chatter(1) });
  await openDashboard(page, world);
  await rows(page).first().hover();
  await page.mouse.wheel(0, 20_000);
  const last = page.getByRole('link', { name: 'Task 130' });
  await last.dblclick();
  await expect(page.getByRole('heading', { name: 'Task 130', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(last).toBeInViewport();
  expect(await rows(page).count()).toBeLessThan(40);
});

test('the keyboard alone finds, previews, copies and hands off a session', async ({ page, context, world }) => {
  addSessions(world);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openDashboard(page, world);
  await expect(titled(page, 'Design the retry queue')).toBeVisible();

  for (const key of 'jjk') await page.keyboard.press(key);
  await expect(titled(page, 'Flaky payment sync')).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.getByText(/^Copied baton:/)).toBeVisible();
  const { session } = await world.json(['show', await page.evaluate(() => navigator.clipboard.readText())]);
  expect(session.title).toBe('Flaky payment sync');

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('dotfiles');
  await expect(page.getByRole('option', { name: /Tidy the dotfiles/, selected: true })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Tidy the dotfiles', level: 1 })).toBeVisible();
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);

  await page.keyboard.press('/');
  await page.keyboard.type('hjk redis');
  await expect(page.getByText('These are the nearest.')).toBeVisible();
  await expect(rows(page)).toHaveText([/retry queue/]);
  await page.keyboard.type(' qqq zzz');
  await expect(page.getByText('No sessions match')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.type('redis');
  await expect(rows(page)).toHaveText([/retry queue/]);
  await page.keyboard.press('Enter');
  await expect(titled(page, 'Design the retry queue')).toBeVisible();
  await page.keyboard.press('h');
  await expect(page).toHaveURL(/\/handoffs\/\w+$/);
});

test('a session shows its history or its live context, with secrets masked until asked', async ({ page, world }) => {
  const key = `ghp_${'a1B2c3'.repeat(6)}`;
  addSession(world, { beats: [...chatter(1), { compaction: 'One step is done.' }, { user: `Push with ${key}` }] });
  await openDashboard(page, world);
  await preview(page).getByRole('link', { name: 'Open' }).click();
  const main = page.getByRole('main');
  await expect(main).toContainText('Step 0 is done.');
  await expect(main).not.toContainText(key);

  await page.getByRole('radio', { name: 'Live context' }).click();
  await page.getByRole('button', { name: 'Reveal secrets' }).click();
  await expect(main).toContainText(key);
  await expect(main).not.toContainText('Step 0 is done.');
});

test('a session can be renamed and forgotten', async ({ page, world }) => {
  addSessions(world);
  await openDashboard(page, world);
  const choose = async (name) => {
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name }).click();
  };

  await choose(/^Rename/);
  await expect(page.getByRole('textbox', { name: 'Title' })).toBeFocused();
  await page.keyboard.type('Queue in Postgres\n');
  await expect(rows(page).first()).toContainText('Queue in Postgres');
  await expect(page.getByRole('button', { name: 'More actions' })).toBeFocused();

  await choose(/^Forget/);
  await expect(page.getByRole('dialog')).toContainText('Its drafts go too');
  await page.getByRole('button', { name: 'Forget', exact: true }).click();
  await expect(rows(page)).toHaveText([/payment sync/, /dotfiles/]);
  await expect(titled(page, 'Flaky payment sync')).toBeVisible();
});

test.describe('with the agents installed', () => {
  test.skip(lacksAgents());
  test.use({ worldOptions: { agents: true } });

  test('Resume asks for another folder when the session’s is gone, then opens the agent in the dock', async ({
    page,
    world,
  }) => {
    addSessions(world);
    const server = await openDashboard(page, world);
    await page.getByRole('link', { name: 'Flaky payment sync' }).click();
    await expect(titled(page, 'Flaky payment sync')).toBeVisible();
    await page.getByRole('button', { name: 'Other ways to resume' }).click();
    await expectAccessible(page);
    await page.getByRole('menuitem', { name: 'Resume in pi' }).click();
    await page.getByRole('dialog').getByRole('textbox', { name: 'Folder' }).fill('project');
    await page.keyboard.press('Enter');
    await expect(page.locator('.xterm')).toContainText('I faked the clock.');
    expect((await server.api('GET', '/handoffs')).handoffs).toMatchObject([
      { target: { agent: 'pi', cwd: world.cwd } },
    ]);
  });
});
