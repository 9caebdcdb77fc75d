import { gzipSync } from 'node:zlib';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

const FIRST_SCREEN_BUDGET_BYTES = 250_000;

const beats = [{ user: 'Add a health check.' }, { assistant: 'Done.' }];

test('a page without the right token says how to get one, and the token leaves the address', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const server = await world.serve();
  await page.goto(server.url);
  await expect(page.getByRole('heading', { name: 'no token yet' })).toBeVisible();
  await expectAccessible(page);
  await page.goto(`${server.url}/#token=wrong`);
  await expect(page.getByRole('heading', { name: 'token is not valid' })).toBeVisible();
  await page.goto(server.page);
  await expect(page.getByRole('navigation')).toBeVisible();
  expect(page.url()).toBe(`${server.url}/`);
});

test('with no sessions it says where it looked, and offers demo data', { tag: '@slow' }, async ({ page, world }) => {
  await openDashboard(page, world);
  await expect(page.getByRole('region', { name: 'Where Baton looked' })).toContainText('~/.claude/projects');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Try it with demo data' }).click();
  await expect(page.getByText('Demo data', { exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Hand off' })).toBeVisible();
  await expectAccessible(page);
  expect((await world.json(['list'])).sessions).toEqual([]);
});

test('it notices a lost server, and catches up when it returns', { tag: '@slow' }, async ({ page, world }) => {
  addSession(world, { title: 'Before the crash', beats });
  const server = await openDashboard(page, world);
  await page.getByRole('textbox', { name: 'Question' }).fill('Half a question');
  await server.stop('SIGKILL');
  const banner = page.getByRole('alert').filter({ hasText: 'reconnects by itself' });
  await expect(banner).toBeVisible();
  await page.getByRole('link', { name: 'Settings' }).click();

  addSession(world, { title: 'While it was away', beats });
  await world.serve(['--port', new URL(server.url).port]);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'While it was away' })).toBeVisible();
  await expect(banner).toBeHidden();
  await page.getByRole('link', { name: 'Before the crash' }).click();
  await expect(page.getByRole('textbox', { name: 'Question' })).toHaveValue('Half a question');
});

test('the first screen stays within its budget of script', { tag: '@slow' }, async ({ page, world }) => {
  addSession(world, { beats });
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await openDashboard(page, world);
  await expect(page.getByRole('button', { name: 'Hand off' })).toBeVisible();
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(FIRST_SCREEN_BUDGET_BYTES);
});

test('markup in a title or a message stays text', { tag: '@slow' }, async ({ page, world }) => {
  const markup = '<img src=x onerror="document.title=`ran`">';
  const reply = [
    `<script>document.title = 'ran'</script>`,
    `Inline ${markup} and \u001b[31mred\u001b[0m.`,
    '[Run me](javascript:alert(1)), [data](data:text/html,hi), [docs](https://docs.invalid/page)',
    '![tracker](https://images.invalid/pixel.png)',
  ].join('\n\n');
  addSession(world, { title: `${markup} \u001b[1mbold`, beats: [{ user: `Quokka ${markup}` }, { assistant: reply }] });
  await openDashboard(page, world);
  const main = page.getByRole('main');

  await page.getByRole('searchbox').fill('quokka');
  await page.getByRole('link', { name: /^Quokka <img src=x/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText(markup);
  await expect(main.getByRole('link', { name: 'docs' })).toHaveAttribute('href', 'https://docs.invalid/page');
  await expect(main).toContainText(`<script>document.title = 'ran'</script>`);
  await expect(main).toContainText('Run me, data, docs');
  await expect(main).not.toContainText('\u001b');
  await expect(main.locator('img, script, a[href^="javascript"], a[href^="data"]')).toHaveCount(0);
  await expect(page).toHaveTitle(/^<img/);
});

test('a reply that is nested too deeply to render costs only its formatting', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const { id } = addSession(world, { beats: [{ user: 'Quote it' }, { assistant: `${'>'.repeat(3000)} deep` }] });
  const server = await openDashboard(page, world);
  const caught = page.waitForEvent('console', (line) => line.text().includes('call stack'));
  await page.goto(`${server.url}/sessions/${id}?at=2`);
  await caught;
  await expect(page.getByRole('article', { name: 'Message 2' })).toContainText('>>> deep');
});

test('a press on the backdrop closes a dialog, and one on its own edge does not', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  await openDashboard(page, world);
  await page.getByRole('button', { name: 'Keyboard shortcuts' }).click();
  const dialog = page.getByRole('dialog');
  const { x, y, width, height } = await dialog.boundingBox();
  await page.mouse.click(x + width - 1, y + height / 2);
  await expect(dialog).toBeVisible();
  await page.mouse.click(x - 20, y + height / 2);
  await expect(dialog).toBeHidden();
});
