import { addSession, expect, openDashboard, test } from './fixtures.ts';

const message = (page, n) => page.getByRole('article', { name: `Message ${n}`, exact: true });
const lines = (count, text) => Array.from({ length: count }, (_, line) => `${text} ${line + 1}`);
const prose = (count) => lines(count, '- A remark of no weight, number').join('\n');

/** Four messages a turn, from one line to many screens high. */
const unevenTurns = (count) =>
  Array.from({ length: count }, (_, turn) => [
    { user: turn % 3 === 1 ? prose(70) : `Question ${turn}` },
    { edit: 'src/a.ts', before: 'old', after: lines(1 + ((turn * 37) % 90), 'const line =').join('\n') },
    { run: 'npm test', output: prose((turn * 53) % 120) },
    { assistant: turn % 4 === 3 ? 'Done.' : prose(5 + ((turn * 61) % 400)) },
  ]).flat();

/** Resolves once nothing is loading and the list has stood still for some frames. */
async function settled(page) {
  await expect(page.getByRole('article').first()).toBeVisible();
  await page.getByRole('region', { name: 'Transcript' }).evaluate(async (list) => {
    for (let still = 0, last = ''; still < 8; ) {
      await new Promise(requestAnimationFrame);
      const now = `${list.scrollTop} ${list.scrollHeight}`;
      const isLoading = list.querySelector('.appear-late, .markdown > p.whitespace-pre-wrap, .font-mono > pre');
      still = now === last && !isLoading ? still + 1 : 0;
      last = now;
    }
  });
}

async function expectStartInView(page, n) {
  await expect(message(page, n)).toBeAttached();
  await settled(page);
  const list = await page.getByRole('region', { name: 'Transcript' }).boundingBox();
  const { y } = await message(page, n).boundingBox();
  expect(y, `the top of message ${n}`).toBeGreaterThanOrEqual(list.y);
  expect(y, `the top of message ${n}`).toBeLessThan(list.y + list.height - 30);
}

/** The highlighted words that a reader can see. */
const wordsInView = (page) =>
  page.getByRole('region', { name: 'Transcript' }).evaluate((list) => {
    const { top, bottom } = list.getBoundingClientRect();
    return [...(CSS.highlights.get('found') ?? [])]
      .filter((range) => range.getBoundingClientRect().top > top && range.getBoundingClientRect().bottom < bottom)
      .map(String);
  });

async function expectWordsInView(page, words) {
  await expect.poll(() => wordsInView(page)).toContain(words);
  await settled(page);
  expect(await wordsInView(page)).toContain(words);
}

test('a link lands on each message of a session with very uneven heights', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  test.slow();
  const beats = unevenTurns(6);
  const { id } = addSession(world, { beats });
  const { url } = await openDashboard(page, world);
  for (let n = 1; n <= beats.length; n++) {
    await page.goto(`${url}/sessions/${id}?at=${n}`);
    await expectStartInView(page, n);
  }
});

test('a search hit, a citation and Find show their words, however deep they lie', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const around = (text, filler) => [...lines(400, filler), text, ...lines(400, filler)].join('\n');
  const key = `ghp_${'a1B2c3'.repeat(6)}`;
  addSession(world, {
    beats: [
      ...unevenTurns(3),
      { assistant: around('- The **zeppelin** is moored in the hangar.', '- An aside of no interest') },
      { run: 'make', output: around(`a quokka in the log, with ${key}`, 'compiling unit') },
      { read: 'src/b.ts', content: around('// the heron was here', '// note') },
      { edit: 'src/c.ts', before: 'old', after: around('const wombat = 8;', 'let filler =') },
      ...unevenTurns(3),
    ],
  });
  await openDashboard(page, world);
  await page.getByRole('searchbox').fill('zeppelin');
  await page.getByRole('link', { name: /zeppelin/ }).click();
  await expectWordsInView(page, 'zeppelin');

  const find = page.getByRole('textbox', { name: 'Find in this session' });
  const count = page.getByRole('search').getByRole('status');
  for (const words of ['quokka', 'heron was', 'const wombat = 8', 'zeppelin is moored']) {
    await find.fill(words);
    await expectWordsInView(page, words);
    await expect(count).toHaveText('1 of 1');
  }
  await find.fill(key);
  await expect(count).toHaveText('No matches');
  await find.fill('m9999');
  await expect(count).toHaveText('No such message');

  await find.fill('m16');
  await page.getByRole('button', { name: 'Show the whole diff, 802 lines' }).click();
  await expect(message(page, 16)).toContainText('const wombat = 8;');

  await page.getByRole('textbox', { name: 'Question' }).fill('Which hangar is it moored in?');
  await page.keyboard.press('Enter');
  await page.getByRole('log', { name: 'Answers' }).getByRole('link', { name: 'm13', exact: true }).click();
  await expectWordsInView(page, 'hangar');
});

test('the outline, the keys, unfolding and a change of view each keep their place', { tag: '@slow' }, async ({
  page,
  world,
}) => {
  const beats = [...unevenTurns(4), { compaction: 'So far.' }, ...unevenTurns(5), { assistant: prose(120) }];
  const { id } = addSession(world, { beats });
  const { url } = await openDashboard(page, world);
  await page.goto(`${url}/sessions/${id}`);
  await settled(page);
  const last = message(page, beats.length);
  const before = await last.boundingBox();
  await last.getByRole('button', { name: 'Show more' }).click();
  await settled(page);
  expect((await last.boundingBox()).y).toBeCloseTo(before.y, -1);

  await page.keyboard.press('Home');
  await expectStartInView(page, 1);
  for (const key of 'jjjk') await page.keyboard.press(key);
  await expectStartInView(page, 9);
  const outline = page.getByRole('navigation', { name: 'Outline' });
  await expect(outline.locator('[aria-current=true]')).toHaveText('Question 2m9');
  await expect(outline.getByRole('listitem').nth(4)).toContainText('Context compacted');

  await outline.getByRole('button', { name: 'm26' }).click();
  for (const name of ['Live context', 'History']) {
    await page.getByRole('radio', { name }).click();
    await expect(outline.getByRole('heading')).toHaveText(name === 'History' ? '9 turns' : '5 turns');
    await expectStartInView(page, 26);
  }

  await message(page, 26).hover();
  await page.mouse.wheel(0, 600);
  await expect(message(page, 26)).not.toBeInViewport();
  await page.keyboard.press('End');
  await expect(last.getByRole('button', { name: 'Show more' })).toBeInViewport();

  await page.setViewportSize({ width: 900, height: 880 });
  await expect(outline).toBeHidden();
});
