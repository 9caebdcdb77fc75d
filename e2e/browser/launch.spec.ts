import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { addRecordingAgent } from '../support/add-session.ts';
import { lacksProgram } from '../support/needs.ts';
import { dockOf, editorOf, openReview, saved, screenOf, typeLine } from './drafts.ts';
import { addSession, expect, openDashboard, test } from './fixtures.ts';

const BEATS = [
  { user: 'Retry failed webhook deliveries. Never add Redis.' },
  { assistant: 'The queue is in Postgres.' },
];
const ECHO =
  "console.log('agent', process.pid); process.stdin.on('data', (line) => console.log(process.pid, 'got ' + line));";

const hazardsOf = (page) => page.getByRole('region', { name: 'Before you launch' });
const launch = (page) => page.getByRole('button', { name: 'Launch Claude Code' }).click();

test('a draft that is slow to come says so, and the wait can be cancelled', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  addSession(world);
  await openDashboard(page, world);
  await page.route('**/api/handoffs', (route) => route.request().method() === 'POST' || route.fallback());
  await page.getByRole('button', { name: 'Hand off' }).click();
  await expect(page.getByText('Reading the session')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Reading the session')).toBeHidden();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Hand off' }).click();
  await expect(editorOf(page)).toContainText('## Request');
});

/** An agent that answers `--version` only once the returned function is called. */
function addSlowAgent(world, name) {
  const starts = addRecordingAgent(world, name, ECHO);
  const [program, gate] = [join(world.env.PATH.split(delimiter)[0], name), join(world.root, 'gate')];
  const wait = `while (!require('node:fs').existsSync(${JSON.stringify(gate)})) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`;
  writeFileSync(program, readFileSync(program, 'utf8').replace('\n', `\n${wait}\n`));
  return { starts, release: () => writeFileSync(gate, '') };
}

test('a launch and a resume that are slow can be cancelled, and then start nothing', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const { starts, release } = addSlowAgent(world, 'pi');
  const { server, session, id } = await openReview(page, world, BEATS, { mode: 'transcript', target: { agent: 'pi' } });
  const cancel = async (wait) => {
    await page.getByRole('listitem').filter({ hasText: wait }).getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByText(wait)).toBeHidden();
  };
  await page.getByRole('button', { name: 'Launch pi' }).click();
  await cancel('Preparing the launch');
  await page.goto(`${server.url}/sessions/${session.id}`);
  await page.getByRole('button', { name: 'Resume in pi' }).click();
  await cancel('Preparing to resume');

  release();
  await expect
    .poll(async () => (await server.api('GET', '/handoffs')).handoffs)
    .toMatchObject([{ id, status: 'draft', error: null }]);
  await page.goto(`${server.url}/handoffs/${id}`);
  await page.getByRole('button', { name: 'Launch pi' }).click();
  await expect(screenOf(page)).toContainText('agent');
  expect(starts()).toHaveLength(1);
  expect((await world.json(['list', '--agent', 'pi'])).sessions).toHaveLength(1);
});

test('a second resume in another agent offers the first, open or ended', { tag: '@slow' }, async ({ page, world }) => {
  const starts = addRecordingAgent(world, 'pi', `${ECHO} process.stdin.on('data', () => process.exit(0));`);
  const session = addSession(world, { beats: BEATS });
  const server = await openDashboard(page, world);
  await page.goto(`${server.url}/sessions/${session.id}`);
  const resume = page.getByRole('button', { name: 'Resume in pi' });
  const piSessions = async () => (await world.json(['list', '--agent', 'pi'])).sessions;
  await resume.dblclick();
  await expect(screenOf(page)).toContainText('agent');

  await dockOf(page).getByRole('button', { name: 'Terminals' }).click();
  await resume.click();
  await page.getByRole('button', { name: 'Continue that one' }).click();
  await expect(screenOf(page)).toContainText('agent');
  expect(starts()).toHaveLength(1);

  await screenOf(page).click({ force: true });
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await server.api('GET', '/terminals')).terminals[0].exitCode).toBe(0);
  await resume.click();
  await page.getByRole('button', { name: 'Continue that one' }).click();
  await expect.poll(starts).toHaveLength(2);
  const [only, ...others] = await piSessions();
  expect([starts()[1].args.join(' '), others]).toEqual([expect.stringContaining(only.id), []]);

  await resume.click();
  await page.getByRole('button', { name: 'Start another' }).click();
  await expect.poll(piSessions).toHaveLength(2);
});

test('a missing folder leads to its field', { tag: '@slow' }, async ({ page, world }) => {
  await openReview(page, world, BEATS, { target: { cwd: join(world.root, 'gone') } });
  await hazardsOf(page).getByRole('button', { name: 'Choose a folder' }).click();
  await expect(page.getByRole('textbox', { name: 'Folder' })).toBeFocused();
});

test('what changed since the session can be mentioned, and its new messages taken in', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const files = ['a', 'b', 'c', 'd', 'e'].map((name) => `src/${name}.ts`);
  mkdirSync(join(world.cwd, 'src'));
  for (const file of files) writeFileSync(join(world.cwd, file), 'changed by hand');
  const edits = files.map((file) => ({ edit: join(world.cwd, file), before: '1', after: '2' }));
  const { session, stored } = await openReview(page, world, [...BEATS, ...edits, { assistant: 'Done.' }]);

  await typeLine(page, '- Mine.');
  await hazardsOf(page).getByRole('button', { name: 'Mention it' }).click();
  await expect(hazardsOf(page).getByRole('button', { name: 'Mention it' })).toBeHidden();
  await saved(page);
  const mention = (await stored()).brief.split('\n').find((line) => line.includes('read again'));
  for (const file of files) expect(mention).toContain(file);

  session.append([{ user: 'Now cap the retries at eight.' }, { assistant: 'Capped.' }]);
  await hazardsOf(page).getByRole('button', { name: 'Take them in' }).click();
  await expect(editorOf(page)).toContainText('cap the retries at eight');
  await expect(hazardsOf(page).getByRole('button', { name: 'Take them in' })).toBeHidden();
  expect((await stored()).brief.split('\n')).toEqual(expect.arrayContaining(['- Mine.', mention]));
});

test('at 900 px, a running source and an @path are pointed out, and the draft downloads', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  await page.setViewportSize({ width: 900, height: 880 });
  addRecordingAgent(world, 'claude', ECHO);
  const { server, session, stored } = await openReview(page, world, BEATS);
  await server.api('POST', `/sessions/${session.id}/resume`, {});
  await expect(screenOf(page)).toContainText('agent');

  writeFileSync(join(world.cwd, 'notes.md'), 'Long notes');
  await typeLine(page, '- See @notes.md first, not @notes.mdx or \\@notes.md.');
  await expect(hazardsOf(page)).toContainText(/Claude Code will attach @?notes\.md/);
  await hazardsOf(page).getByRole('button', { name: 'Remove it' }).click();
  await expect(editorOf(page)).toContainText('See notes.md first, not @notes.mdx or \\@notes.md.');
  await expect(hazardsOf(page)).not.toContainText('will attach');
  await hazardsOf(page).getByRole('button', { name: 'Use a worktree' }).click();
  await expect(page.getByRole('checkbox', { name: 'In a new git worktree' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Launch Claude Code' })).toBeInViewport({ ratio: 1 });

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByRole('menuitem', { name: 'Download as Markdown' }).click();
  const portable = readFileSync(await (await download).path(), 'utf8');
  expect(portable).toContain('See notes.md first');
  expect((await stored()).brief).toContain('baton show');
  expect(portable).not.toContain('baton show');
});

test('a worktree is checked before the launch, and the agent starts in it', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const starts = addRecordingAgent(world, 'claude', ECHO);
  const { stored } = await openReview(page, world, BEATS);
  world.git('init', '-q', '-b', 'main');
  writeFileSync(join(world.cwd, 'unsaved.txt'), 'not committed');
  await page.getByRole('checkbox', { name: 'In a new git worktree' }).check();
  await expect(hazardsOf(page)).toContainText('needs a git repository with a commit');

  world.git('commit', '-q', '--allow-empty', '-m', 'Start');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Checks' })).toContainText('changes in 1 file will be copied');
  await launch(page);
  await expect(screenOf(page)).toContainText('agent');
  const { worktree } = await stored();
  expect(starts()[0].cwd).toBe(worktree.cwd);
  expect(readFileSync(join(worktree.cwd, 'unsaved.txt'), 'utf8')).toBe('not committed');
  expect(world.git('worktree', 'list')).toContain(`[${worktree.branch}]`);
  await expect(page.getByText(`branch ${worktree.branch}`)).toBeVisible();
});

test('each tab of the dock keeps its own screen and keyboard, and any child can report back', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const starts = addRecordingAgent(world, 'claude', ECHO);
  const { stored } = await openReview(page, world, BEATS);
  const first = page.url();
  for (const count of [1, 2, 3]) {
    if (count > 1) await page.getByRole('button', { name: 'Use again' }).click();
    await launch(page);
    await expect.poll(() => starts().length).toBe(count);
    await expect(screenOf(page)).toContainText(`agent ${starts().at(-1).pid}`);
  }
  const tabs = dockOf(page).getByRole('listitem');
  const pids = starts().map(({ pid }) => pid);
  for (const [index, pid] of pids.entries()) {
    await tabs.nth(index).getByRole('button').first().click();
    await expect(screenOf(page)).toContainText(`agent ${pid}`);
    await page.keyboard.type(`line ${index}\n`);
    await expect(screenOf(page)).toContainText(`${pid} got line ${index}`);
  }
  await tabs
    .last()
    .getByRole('button', { name: /^Close/ })
    .click();
  await page.getByRole('button', { name: 'Stop and close' }).click();
  await expect(tabs).toHaveCount(2);
  await expect(screenOf(page)).toContainText(`${pids[1]} got line 1`);

  const beats = [{ user: (await stored()).brief }, { assistant: 'Retries now back off.' }];
  addSession(world, { title: 'The child', hoursAgo: 0, beats });
  await page.goto(first);
  await page.getByRole('button', { name: 'Report back' }).click();
  await expect(page.getByText('Reported to the source session')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Report' })).toContainText('Retries now back off.');
  await page.getByRole('region', { name: 'Source' }).getByRole('link', { name: 'Claude Code' }).click();
  await expect(page.getByRole('region', { name: 'Reports' })).toContainText('The child');
});

test('the dashboard opens the agent in a split of a running tmux', { tag: '@slow' }, async ({ page, world }) => {
  test.skip(lacksProgram('tmux'));
  const starts = addRecordingAgent(world, 'claude', ECHO);
  Object.assign(world.env, { TMUX_TMPDIR: world.root, SHELL: '/bin/sh' });
  const tmux = (...args) => execFileSync('tmux', ['-f', '/dev/null', ...args], { env: world.env, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', '200', '-y', '50');
  try {
    const { stored } = await openReview(page, world, BEATS);
    await page.getByRole('combobox', { name: 'Terminal' }).selectOption('tmux');
    await page.getByRole('combobox', { name: 'Placement' }).selectOption('Split down');
    await launch(page);
    await expect.poll(() => starts().length).toBe(1);
    expect(starts()[0].cwd).toBe(world.cwd);
    expect(starts()[0].input).toBe((await stored()).brief);
    expect(tmux('list-panes', '-F', '#{pane_at_top} #{pane_active}')).toBe('1 0\n0 1\n');
    await expect(page.getByRole('main').getByText('Running').first()).toBeVisible();
  } finally {
    tmux('kill-server');
  }
});
