import { join } from 'node:path';
import { openSqlite } from '@baton/store';
import { addRecordingAgent } from '../support/add-session.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

const beats = [
  { user: 'Where should the queue live?' },
  { assistant: 'The queue lives in Postgres, since production has no Redis.' },
];

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** Returns the function that lets them through. */
async function holdSaves(page) {
  let answer;
  const answering = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route('**/api/settings', async (route) => {
    if (route.request().method() === 'PATCH') await answering;
    await route.continue();
  });
  return answer;
}

test('settings are saved, and a bad value stays in its field', { tag: '@slow' }, async ({ page, world }) => {
  addSession({ ...world, home: join(world.home, 'laptop') }, { beats });
  const server = await openDashboard(page, world);
  const saved = () => server.api('GET', '/settings');
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('region', { name: 'Model' })).toContainText('Provider');
  await expectAccessible(page);

  await enter(page, 'Budget', '12');
  await expect(page.getByLabel('Budget')).toHaveAttribute('aria-invalid', 'true');
  await enter(page, 'Budget', '4000');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await enter(page, 'Extra arguments for Claude Code', '--append-system-prompt "Be brief');
  await expect(page.getByText('A quote or a backslash is left open')).toBeVisible();
  await enter(page, 'Extra arguments for Claude Code', '--append-system-prompt "Be brief"');
  await expect
    .poll(saved)
    .toMatchObject({ budget: 4000, agentArgs: { claude: ['--append-system-prompt', 'Be brief'] } });

  await enter(page, 'Folder to add', '~/laptop/.claude/projects');
  await expect(page.getByRole('link', { name: '1 session indexed' })).toBeVisible();
  await enter(page, 'Folder to add', '~/project');
  await expect(page.getByText('No sessions found here')).toHaveCount(1);
  await expect(page.getByText('~/project/')).toHaveCount(0);
  await page.getByRole('button', { name: 'Remove ~/laptop' }).click();
  await expect(page.getByRole('dialog')).toContainText('stay in the list');
  await page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect.poll(saved).toMatchObject({ extraFolders: [world.cwd] });
  expect((await server.api('GET', '/sessions')).total).toBe(1);
});

test('a choice shows in the same click, and the next builds on it while it is being saved', async ({ page, world }) => {
  for (const agent of ['claude', 'codex', 'pi']) addRecordingAgent(world, agent);
  const server = await openDashboard(page, world);
  await page.getByRole('link', { name: 'Settings' }).click();
  const answer = await holdSaves(page);

  const toggle = (label) =>
    page.getByLabel(label).evaluate((box) => {
      box.click();
      return box.checked;
    });
  expect(await toggle('Say when the context passes 85%')).toBe(false);
  expect(await toggle('Hand off at a limit')).toBe(true);
  expect(await toggle('Offer /pickup after /clear')).toBe(false);
  await page.getByRole('button', { name: 'Move pi up' }).click();
  await page.getByRole('button', { name: 'Move pi up' }).click();
  await page.getByLabel('Writer').selectOption('self');
  expect(await page.getByLabel('Writer').inputValue()).toBe('self');

  answer();
  await expect
    .poll(() => server.api('GET', '/settings'))
    .toMatchObject({
      hooksOff: ['context-notice', 'pickup-offer'],
      handOffAtLimit: true,
      agentOrder: ['pi', 'claude', 'codex'],
      writer: 'self',
    });

  await page.route('**/api/settings', (route) => route.abort());
  expect(await toggle('Hand off at a limit')).toBe(false);
  await expect(page.getByLabel('Hand off at a limit')).toBeChecked();
});

test('changes that wait to be saved do not undo each other', { tag: '@slow' }, async ({ page, world }) => {
  const names = ['aider', 'goose', 'amp'];
  for (const program of [...names, 'claude', 'codex']) addRecordingAgent(world, program);
  const server = await openDashboard(page, world);
  await server.api('PATCH', '/settings', { commands: names.map((name) => ({ name, argv: [name, '{file}'] })) });
  await page.getByRole('link', { name: 'Settings' }).click();
  const answer = await holdSaves(page);

  await enter(page, 'Command of aider', 'aider --read {file}');
  await page.getByRole('button', { name: 'Remove goose' }).dblclick();
  await enter(page, 'Extra arguments for Claude Code', '--verbose');
  await enter(page, 'Extra arguments for Codex', '--search');
  await enter(page, 'Budget', '6000');
  await enter(page, 'Budget', '10000');
  await page.getByLabel('Hand off at a limit').check();
  answer();
  await expect
    .poll(() => server.api('GET', '/settings'))
    .toMatchObject({
      commands: [{ argv: ['aider', '--read', '{file}'] }, { name: 'amp' }],
      agentArgs: { claude: ['--verbose'], codex: ['--search'] },
      budget: 10_000,
      handOffAtLimit: true,
    });
});

test('a second tab follows the settings, and so keeps what the first one added', { tag: '@slow' }, async ({
  page,
  context,
  world,
}) => {
  for (const program of ['aider', 'goose']) addRecordingAgent(world, program);
  const server = await openDashboard(page, world);
  const second = await context.newPage();
  await second.goto(server.page);
  for (const tab of [page, second]) {
    await tab.getByRole('link', { name: 'Settings' }).click();
    await expect(tab.getByLabel('Command to add')).toBeVisible();
  }
  async function addCommand(tab, name) {
    await tab.getByLabel('Name of the command').fill(name);
    await enter(tab, 'Command to add', `${name} {file}`);
  }

  await addCommand(page, 'aider');
  await expect(second.getByLabel('Command of aider')).toBeVisible();
  await addCommand(second, 'goose');
  await expect(page.getByLabel('Command of goose')).toBeVisible();
  expect((await server.api('GET', '/settings')).commands.map(({ name }) => name)).toEqual(['aider', 'goose']);

  await page.getByLabel('Provider').selectOption('claude');
  await expect(second.getByLabel('Provider')).toHaveValue('claude');
  await second.getByLabel('Provider').selectOption('openai');
  await enter(second, 'Model id', 'gpt-x');
  await expect(page.getByLabel('Model id')).toHaveValue('gpt-x');
  await expect(page.getByLabel('Provider')).toHaveValue('openai');
  await page.getByLabel('Provider').selectOption('compatible');
  await expect(second.getByLabel('Model id')).toHaveValue('');
  await page.getByLabel('Provider').selectOption('openai');
  await expect(second.getByLabel('Model id')).toHaveValue('gpt-x');
});

test('a rebuild shows its progress and can be cancelled', { tag: '@slow' }, async ({ page, world }) => {
  addSession(world, { beats });
  await openDashboard(page, world);
  await page.getByRole('link', { name: 'Settings' }).click();
  const index = page.getByRole('region', { name: 'Index' });
  await expect(index).toContainText('Up to date');

  // Another writer holds the rebuild up.
  const writer = openSqlite(join(world.data, 'index.db')).exec('begin immediate');
  await index.getByRole('button', { name: 'Rebuild' }).click();
  await expect(index).toContainText('Rebuilding the index');
  await index.getByRole('button', { name: 'Cancel the rebuild' }).click();
  await expect(page.getByText('The rebuild stops after')).toBeVisible();
  writer.close();
  await expect(index).toContainText('Up to date');
  await expect(index).toContainText('1 session and 2 messages');
});

test.describe('with a model', () => {
  const never = new Promise(() => {});
  function reply({ messages }) {
    const { text } = messages.at(-1);
    if (text.includes('slowly')) return never;
    const [tag] = text.match(/\[\w+:m2\]/) ?? [];
    return { text: text.includes('Which database') ? `It is Postgres. ${tag}` : 'Queue storage' };
  }
  test.use({ worldOptions: { reply } });

  test('it is tested, named before any text goes to it, and can be cancelled', { tag: '@slow' }, async ({
    page,
    world,
  }) => {
    addSession(world, { beats });
    await openDashboard(page, world);
    await page.getByRole('link', { name: 'Choose a model' }).click();
    await page.getByLabel('Provider').selectOption('compatible');
    await enter(page, 'Server address', `${world.mock.url}/v1`);
    await expect(page.getByText('No model is in use until')).toBeVisible();
    await expect(page.getByText('Saved', { exact: true })).toBeHidden();
    await enter(page, 'Model id', 'mock-1');
    await page.getByRole('button', { name: 'Test the connection' }).click();
    const result = page.getByRole('region', { name: 'Model' }).getByRole('status');
    await expect(result).toContainText('answered');
    await enter(page, 'Server address', `${world.mock.url}/v1/`);
    await expect(result).toBeEmpty();

    await page.getByRole('link', { name: 'Sessions', exact: true }).click();
    await page.getByRole('searchbox').fill('Which database holds the queue?');
    await page.getByRole('button', { name: 'Ask all' }).click();
    await expect(page.getByRole('checkbox', { name: new URL(world.mock.url).host })).toBeChecked();
    expect(world.mock.requests).toHaveLength(1);
    await page.keyboard.press('Enter');
    const answers = page.getByRole('log', { name: 'Answers' });
    await expect(answers).toContainText('It is Postgres.');

    await enter(page, 'Question', 'Tell me slowly about the queue in Postgres');
    await answers.getByRole('button', { name: 'Cancel' }).click();
    await expect(answers).toContainText('Cancelled.');

    await answers.getByRole('link', { name: /:m2$/ }).click();
    await page.getByRole('button', { name: 'More actions' }).click();
    await page.getByRole('menuitem', { name: /^Rename/ }).click();
    await page.getByRole('button', { name: 'Generate a title' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Queue storage');
  });
});
