import { addRecordingAgent } from '../support/add-session.ts';
import { editorOf, openReview } from './drafts.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const BEATS = [{ user: 'Retry failed webhooks.' }, { run: 'ls', output: 'worker.ts' }, { assistant: 'No jitter yet.' }];
const NOTE = 'Jitter was judged unnecessary for now.';
const WRITTEN = { text: JSON.stringify({ items: [{ section: 'decisions', text: NOTE, sources: [3] }] }) };

const servedBy = ({ url }) => ({ BATON_MODEL: 'compatible/mock', BATON_MODEL_BASE_URL: `${url}/v1` });
const offerOf = (page) => page.getByRole('group', { name: 'Let a model write' });

test.describe('the question about a model', () => {
  test.use({ worldOptions: { reply: () => WRITTEN } });

  for (const [answer, setting, requests] of [
    ['This time', 'rules', 1],
    ['Always', 'auto', 2],
    ['Never', 'rules', 0],
  ]) {
    test(`is answered with ${answer}`, { tag: '@slow' }, async ({ page, world }) => {
      Object.assign(world.env, servedBy(world.mock));
      const { server, session } = await openReview(page, world, BEATS);
      await expect(offerOf(page)).toContainText(/Have compatible\/mock write.*25,000 tokens.*on this machine/);
      if (answer === 'Never') await expectAccessible(page);
      expect(world.mock.requests).toEqual([]);

      await offerOf(page).getByRole('button', { name: answer }).click();
      await expect(offerOf(page)).toBeHidden();
      if (requests > 0) await expect(editorOf(page)).toContainText(NOTE);
      expect((await server.api('GET', '/settings')).writer).toBe(setting);

      const next = await server.api('POST', '/handoffs', { session: session.id });
      expect(next.writerOffer !== null).toBe(answer === 'This time');
      await expect.poll(() => world.mock.requests).toHaveLength(requests);
    });
  }
});

test.describe('a model that does not answer', () => {
  test.use({ worldOptions: { reply: () => new Promise(() => {}) } });

  test('does not hold up the launch of the offline draft', { tag: '@slow' }, async ({ page, world }) => {
    Object.assign(world.env, servedBy(world.mock));
    const starts = addRecordingAgent(world, 'pi');
    const { stored } = await openReview(page, world, BEATS, { target: { agent: 'pi' } });
    const { brief } = await stored();
    await offerOf(page).getByRole('button', { name: 'This time' }).click();
    await expect(page.getByText('launches this draft now')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(starts).toHaveLength(1);
    expect(await stored()).toMatchObject({ writer: 'rules', writing: null, brief });
  });
});
