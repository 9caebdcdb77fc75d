import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

const message = (page, n) => page.getByRole('article', { name: `Message ${n}`, exact: true });

test('a long transcript opens at a message, finds words, unfolds calls and follows the session', async ({
  page,
  world,
}) => {
  const log = Array.from({ length: 500 }, (_, line) => `log line ${line + 1}`).join('\n');
  const talk = Array.from({ length: 1000 }, (_, turn) => [
    { user: turn % 400 === 10 ? 'What about the heron?' : `Question ${turn}` },
    { assistant: `**Answer** ${turn}` },
  ]);
  const session = addSession(world, {
    beats: [
      { user: 'Cap the retries.' },
      { edit: 'src/backoff.ts', before: 'const cap = 5;', after: 'const cap = 8;' },
      { run: 'pnpm test', output: log, exitCode: 1 },
      ...talk.flat(),
    ],
  });
  const server = await openDashboard(page, world);
  await page.goto(`${server.url}/sessions/${session.id}?at=2`);
  await expect(message(page, 2)).toContainText('-const cap = 5;+const cap = 8;');
  expect(await page.getByRole('article').count()).toBeLessThan(50);

  await message(page, 3)
    .getByRole('button', { name: /^Exit 1/ })
    .click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Show all 50\d lines/ }).click();
  await page.getByRole('region', { name: 'Output' }).evaluate((output) => output.scrollTo(0, output.scrollHeight / 2));
  await expect(page.getByRole('dialog')).toContainText('log line 255');
  await page.keyboard.press('Escape');

  await page.keyboard.press('/');
  await page.keyboard.type('heron');
  await expect(message(page, 24)).toBeInViewport();
  await page.keyboard.press('Shift+Enter');
  await expect(message(page, 1624)).toBeInViewport();
  await expect(page.getByText('3 of 3')).toBeVisible();

  await page.getByRole('button', { name: 'Latest' }).click();
  await expect(message(page, 2003)).toBeInViewport();
  session.append([{ user: 'One more thing' }, { assistant: 'A reply\n\nof\n\nseveral\n\nlines' }]);
  await expect(message(page, 2005)).toBeInViewport({ ratio: 1 });

  await message(page, 2002).hover();
  await message(page, 2002).getByRole('button', { name: 'Hand off from here' }).click();
  await expect(page.getByText('Source, up to message 2002')).toBeVisible();
});

test('a changed file opens in Changes, whose edits lead back to their messages', async ({ page, world }) => {
  addSession(world, {
    beats: [
      { user: 'Raise the cap.' },
      { edit: 'src/worker.ts', before: 'const cap = 5; // tries', after: 'const cap = 8; // tries' },
      { edit: 'README.md', before: 'Five tries', after: 'Eight tries' },
      { run: 'git commit -am "Raise the cap"', output: '[main 4e1f0aa] Raise the cap' },
      ...Array.from({ length: 60 }, (_, turn) => ({ user: `Question ${turn}` })),
    ],
  });
  await openDashboard(page, world);
  await page.getByRole('link', { name: 'src/worker.ts' }).click();
  const edit = page.getByRole('article', { name: 'Edit in message 2' });
  await expect(edit).toContainText('-const cap = 5; // tries+const cap = 8; // tries');
  await expect(edit.locator('.hljs-keyword')).toHaveText(['const', 'const']);
  await expect(page.getByRole('region', { name: '1 commit' })).toContainText('4e1f0aaRaise the cap');
  await expectAccessible(page);

  await page.keyboard.press('k');
  await page.getByRole('region', { name: 'Edits to README.md' }).getByRole('link', { name: 'm3' }).click();
  await expect(message(page, 3)).toBeInViewport();
  await message(page, 3).hover();
  await page.mouse.wheel(0, 1500);
  await expect(message(page, 25)).toBeInViewport();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'README.md' })).toBeVisible();
  await page.getByRole('link', { name: 'Transcript' }).click();
  await expect(message(page, 25)).toBeInViewport();
});
