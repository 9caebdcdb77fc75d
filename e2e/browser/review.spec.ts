import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { editorOf, goalOf, openReview, saved, typeLine } from './drafts.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const SECRET = ['ghp', 'Zq81LmXw03NcVb57TyUi92OpAs46DfGh10Jk'].join('_');
const RULE = 'Always use pnpm, never npm.';
const BEATS = [
  { user: 'Failed webhook deliveries are dropped. Retry them with backoff.' },
  { assistant: 'I will read the worker first.' },
  { user: RULE },
  { assistant: 'Understood. The jitter comes from `random()`.' },
  ...Array.from({ length: 40 }, (_, index) => [
    {
      user: `Look at why endpoint ${index} answers slowly when the queue of tenant ${index * 7} is full, and tell me.`,
    },
    { assistant: `Endpoint ${index} waits for a lock.` },
  ]).flat(),
  { user: RULE },
  { assistant: 'Yes.' },
  { user: `Try it against staging with the token ${SECRET} and run the tests.` },
  { run: 'pnpm test e2e', output: 'FAIL retry.test.ts\nError: expected 8 attempts, received 9', exitCode: 1 },
  { assistant: 'One test still fails.' },
];

const tab = (page, name) => page.getByRole('tab', { name }).click();

test('edits survive refits and a reload, and History brings a version back', async ({ page, world }) => {
  const { stored } = await openReview(page, world, BEATS);
  await expectAccessible(page);
  await typeLine(page, '- Mine, before the refit.');

  // The refit's answer is held back until more has been typed.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/handoffs/*', async (route) => {
    if (route.request().postDataJSON()?.edit.kind !== 'shape') return route.fallback();
    const response = await route.fetch();
    await held;
    return route.fulfill({ response });
  });
  await page.getByRole('radio', { name: 'Other' }).check();
  await page.getByRole('textbox', { name: 'Tokens in all' }).fill('0.8k');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await stored()).budget).toBe(800);
  await typeLine(page, '- Mine, during the refit.');
  release();
  await saved(page);
  await page.unrouteAll();

  await goalOf(page).fill('Fix the failing test');
  await page.reload();
  await expect(goalOf(page)).toHaveValue('Fix the failing test');
  await saved(page);
  await expect(page.locator('.cm-own-line')).toHaveText(['- Mine, during the refit.', '- Mine, before the refit.']);
  expect(await stored()).toMatchObject({ budget: 800, brief: expect.stringContaining('Fix the failing test') });

  await tab(page, 'Left out');
  const item = page.getByRole('tabpanel').getByRole('article').first();
  const words = /endpoint \d+ answers/.exec(await item.innerText())[0];
  expect((await stored()).brief).not.toContain(words);
  await expectAccessible(page);
  await item.getByRole('button', { name: 'Add' }).click();
  await expect.poll(async () => (await stored()).brief).toContain(words);

  await tab(page, 'History');
  await page.getByRole('tabpanel').getByRole('button', { expanded: false }).last().click();
  await expect(page.getByRole('tabpanel')).toContainText('-- Mine, before the refit.');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Restore' }).last().click();
  await expect(editorOf(page)).not.toContainText('Mine');
  await expect(page.getByRole('radio', { name: '10k' })).toBeChecked();
});

test('tags lead to their messages, and messages, secrets and rules go where the user says', async ({ page, world }) => {
  const { stored } = await openReview(page, world, BEATS);
  await editorOf(page).getByTitle('Show message 3', { exact: true }).first().click();
  await expect(page.getByRole('article', { name: 'Message 3', exact: true })).toBeInViewport();
  const reply = page.getByRole('article', { name: 'Message 4', exact: true });
  await reply.hover();
  await reply.getByRole('button', { name: 'Add to draft' }).click();
  await expect.poll(async () => (await stored()).brief).toContain('The jitter comes from');

  expect((await page.content()) + JSON.stringify(await stored())).not.toContain(SECRET);
  await page.getByRole('region', { name: 'Checks' }).getByRole('button', { name: 'Show' }).click();
  await expect(page.getByRole('dialog')).toContainText('Secret 1: ');
  await page.getByRole('button', { name: 'Restore' }).click();
  // The editor draws only the lines in view, and the secret is in the last turn.
  await editorOf(page).evaluate((editor) => editor.closest('.cm-scroller').scrollTo(0, 100_000));
  await expect(editorOf(page)).toContainText(SECRET);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Mask' }).click();
  await expect(editorOf(page)).not.toContainText(SECRET);
  await page.keyboard.press('Escape');

  await editorOf(page).evaluate((editor) => editor.closest('.cm-scroller').scrollTo(0, 0));
  await editorOf(page).getByText('Save to CLAUDE.md').click();
  await expect(page.getByRole('dialog')).toContainText(`+- ${RULE}`);
  await expect(page.getByRole('dialog').locator('pre')).not.toContainText(/CLAUDE\.md|@@/);
  await page.getByRole('button', { name: 'Accept the change' }).click();
  await expect(editorOf(page)).not.toContainText('Save to');
  expect(readFileSync(join(world.cwd, 'CLAUDE.md'), 'utf8')).toContain(RULE);

  await page.getByRole('radio', { name: 'Brief + transcript' }).check();
  await tab(page, 'Transcript');
  await expect(page.getByRole('tabpanel')).toContainText('Nothing was cut.');
  await expect(page.getByRole('tabpanel')).toContainText('Endpoint 0 waits for a lock.');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Launch Claude Code' }).click();
  await expect(page.getByRole('alert')).toContainText('not installed');
  expect((await stored()).status).toBe('draft');

  await page.getByRole('link', { name: /^Handoffs/ }).click();
  await expect(page.getByRole('region', { name: 'Selected handoff' })).toContainText('expected 8 attempts');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Discard the draft' }).click();
  await page.getByRole('button', { name: 'Discard', exact: true }).click();
  await expect(page.getByText('No handoffs yet')).toBeVisible();
  await expectAccessible(page);
});

test('text outlasts a lost server, and another tab never overwrites it', { tag: '@slow' }, async ({
  page,
  context,
  world,
}) => {
  const { server, stored } = await openReview(page, world, BEATS);
  const restart = () => world.serve(['--port', new URL(server.url).port]);
  await server.stop('SIGKILL');
  await typeLine(page, '- Typed while it was down.');
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await restart();
  await saved(page);
  expect((await stored()).brief).toContain('- Typed while it was down.');

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(editorOf(other)).toContainText('Typed while it was down');
  await page.route('**/api/handoffs/*', (route) =>
    route.request().method() === 'PATCH' ? route.abort() : route.fallback(),
  );
  await typeLine(page, '- From the first tab.');
  await typeLine(other, '- From the second tab.');
  await expect(page.getByRole('alert')).toContainText('also changed elsewhere');
  await page.unrouteAll();
  await page.reload();
  await expect(editorOf(page)).toContainText('From the first tab');
  await page.getByRole('button', { name: 'Compare' }).click();
  await expectAccessible(page);
  expect((await stored()).brief).not.toContain('From the first tab');

  await page.getByRole('button', { name: 'Keep both' }).click();
  await expect(editorOf(other)).toContainText('From the first tab');
  await expect(editorOf(page)).toContainText('From the second tab');
});

test('two tabs that close while the server is down lose neither text nor goal', { tag: '@slow' }, async ({
  page,
  context,
  world,
}) => {
  const { server, stored } = await openReview(page, world, BEATS.slice(0, 4));
  const [address, other] = [page.url(), await context.newPage()];
  await other.goto(address);
  await expect(editorOf(other)).toContainText('## Request');
  await server.stop('SIGKILL');
  for (const [name, tab] of Object.entries({ first: page, second: other })) {
    await typeLine(tab, `- From the ${name} tab.`);
    await goalOf(tab).fill(`The ${name} goal`);
  }
  await Promise.all([page.goto('about:blank'), other.close()]);

  await world.serve(['--port', new URL(server.url).port]);
  await page.goto(address);
  await expect(goalOf(page)).toHaveValue(/^The \w+ goal\nThe \w+ goal$/);
  await saved(page);
  const { brief, goal } = await stored();
  for (const name of ['first', 'second']) {
    expect(brief).toContain(`- From the ${name} tab.`);
    expect(goal).toContain(`The ${name} goal`);
  }
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('unsaved')))).toEqual([]);
});

test('in Brief + transcript, the meter shows a brief that is over its own cap', async ({ page, world }) => {
  const { server, id, stored } = await openReview(page, world, BEATS.slice(0, 4), { mode: 'transcript' });
  const { version, brief } = await stored();
  const edit = { kind: 'text', text: `${brief}\n${'a tide table\n'.repeat(6500)}` };
  await server.api('PATCH', `/handoffs/${id}`, { version, edit });
  await expect(page.getByRole('region', { name: 'Budget' })).toContainText(/The brief alone: [\d,]+ of 25,000 tokens/);
  await expect(page.getByRole('region', { name: 'Before you launch' })).toContainText('over the cap of 25,000');
});
