import { startHeadless } from '../support/agent-home.ts';
import { lacksAgents } from '../support/needs.ts';
import { hashFile } from '../support/world.ts';
import { dockOf, editorOf, goalOf, requestWith, screenOf, typeLine } from './drafts.ts';
import { addSession, expect, expectAccessible, openDashboard, test } from './fixtures.ts';

test.skip(lacksAgents());
test.use({ worldOptions: { agents: true }, permissions: ['clipboard-read', 'clipboard-write'] });

const REQUEST = 'Failed webhook deliveries are dropped. Retry them with backoff.';
const GOAL = 'Add the "dead-letter" table; keep $(HOME) as it is';
const LINE = '- Leave the billing webhooks alone, für immer.';
const CONVERSATION = [{ user: REQUEST }, { assistant: 'I added a retry queue.' }];

const PAIRS = [
  { source: 'claude', target: 'codex', label: 'Codex' },
  { source: 'codex', target: 'pi', label: 'pi', tag: '@slow' },
  { source: 'pi', target: 'claude', label: 'Claude Code', tag: '@slow' },
];

for (const { source, target, label, tag } of PAIRS) {
  test(`a ${source} session is reviewed and handed to ${target}, which gets exactly that text`, { tag }, async ({
    page,
    world,
  }) => {
    const { id } = await startHeadless({ agent: source, cwd: world.cwd, env: world.env, prompt: REQUEST });
    const server = await openDashboard(page, world);
    const { file, session } = await server.api('GET', `/sessions/${id}`);
    const before = hashFile(file);

    await page.getByRole('button', { name: 'Hand off' }).click();
    await goalOf(page).fill(GOAL);
    await page.getByRole('radio', { name: '4k' }).check();
    await typeLine(page, LINE);
    await page.getByRole('radio', { name: label, exact: true }).check();
    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('menuitem', { name: 'Copy the exact text' }).click();
    await expect(page.getByText('Brief copied')).toBeVisible();
    const reviewed = await page.evaluate(() => navigator.clipboard.readText());
    for (const part of [REQUEST, GOAL, LINE]) expect(reviewed).toContain(part);
    await expect(page.getByText(/ of 4,000 tokens/)).toBeVisible();
    await page.getByRole('button', { name: `Launch ${label}` }).click();

    const { messages } = await requestWith(world, LINE);
    const sent = messages.find(({ role, text }) => role === 'user' && text.includes(LINE));
    expect(sent.text).toContain(reviewed.trimEnd());
    await expect(screenOf(page)).toContainText('dead-letter');
    await expect(dockOf(page).getByRole('textbox')).toBeFocused();

    await page.getByRole('link', { name: 'Open the new session' }).click();
    await expect(page.getByRole('article').first()).toContainText(LINE.slice(2));
    const { sessions } = await server.api('GET', '/sessions');
    expect(sessions.map(({ agent, parentId }) => [agent, parentId])).toEqual([
      [target, session.id],
      [source, null],
    ]);
    expect(hashFile(file)).toBe(before);
  });
}

test('the main job works from the keyboard alone, and its terminal outlives a reload', async ({ page, world }) => {
  const { keyboard } = page;
  addSession(world, { title: 'Retry webhooks', beats: CONVERSATION });
  const server = await openDashboard(page, world);
  async function tabTo(locator) {
    for (let presses = 0; presses < 30; presses++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    throw new Error(`Tab does not reach ${locator}`);
  }

  await expect(page.getByRole('button', { name: 'Hand off' })).toBeVisible();
  await keyboard.press('h');
  await expect(goalOf(page)).toBeFocused();
  await keyboard.type(GOAL);
  await expect(editorOf(page)).toContainText(`# Handoff: ${GOAL}`);
  await tabTo(editorOf(page));
  await keyboard.press('End');
  await keyboard.type(' today');
  await tabTo(page.getByRole('radio', { name: 'Claude Code' }));
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await keyboard.press('ControlOrMeta+Enter');
  const request = await requestWith(world, GOAL);
  expect(request.text).toContain(`# Handoff: ${GOAL} today\n`);

  // `?`, `/` and `h` are the page's shortcuts.
  await expect(screenOf(page)).toContainText('dead-letter');
  await keyboard.type('what is h/j?');
  await expect(screenOf(page)).toContainText('what is h/j?');
  await expectAccessible(page);

  await page.reload();
  await expect(screenOf(page)).toContainText('what is h/j?');
  await keyboard.press('Control+`');
  const terminal = dockOf(page).getByRole('textbox');
  await expect(terminal).toBeFocused();
  // Without bracketed paste, which the reload must restore, the first line would be sent alone.
  await page.evaluate(() => navigator.clipboard.writeText(' one\ntwo'));
  await keyboard.press('ControlOrMeta+Shift+V');
  await expect(screenOf(page)).toContainText('two');
  await keyboard.press('Enter');
  await requestWith(world, 'what is h/j? one\ntwo');

  await keyboard.press('Control+`');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await tabTo(page.getByRole('button', { name: 'Stop and close' }));
  await keyboard.press('Enter');
  await expect(terminal).toBeHidden();
  await expect.poll(async () => (await server.api('GET', '/handoffs')).handoffs[0].status).toBe('interrupted');
});

test('a session at its usage limit resumes in another agent with one click', async ({ page, world }) => {
  const beats = [...CONVERSATION, { user: 'Now cap the retries.' }, { stop: 'usage-limit' }];
  addSession(world, { hoursAgo: 0.1, beats });
  await openDashboard(page, world);
  await page.getByRole('button', { name: 'Resume in Codex' }).click();

  await expect(screenOf(page)).toContainText('Your task');
  await page.keyboard.type('Go on with the cap');
  await expect(screenOf(page)).toContainText('Go on with the cap');
  // An Enter that follows the text at once is taken for part of a paste.
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  const { text } = await requestWith(world, 'Go on with the cap');
  expect(text).toMatch(/Retry them with backoff.*I added a retry queue.*Handoff: h_.*Go on with the cap/s);
});
