import { addSession, expect, openDashboard } from './fixtures.ts';

export const editorOf = (page) => page.getByRole('textbox', { name: 'Draft', exact: true });
export const goalOf = (page) => page.getByRole('textbox', { name: 'What should the next session do?' });
export const dockOf = (page) => page.getByRole('region', { name: 'Terminals' });
export const screenOf = (page) => dockOf(page).locator('.xterm-rows');
export const saved = (page) => expect(page.getByText('Draft saved')).toBeVisible();

/** Types a new line after the header, where the editor always draws it. */
export async function typeLine(page, line) {
  await editorOf(page).focus();
  await page.keyboard.press('ControlOrMeta+Home');
  await editorOf(page).getByText('## Request').click();
  await page.keyboard.press('End');
  await page.keyboard.type(`\n${line}`);
}

/** The first request of a conversation that holds this text. Agents also ask their model for a title. */
export const requestWith = (world, text) =>
  world.mock.waitFor(
    (request) => request.toolNames.length > 0 && !request.body.text?.format && request.text.includes(text),
    90_000,
  );

/** Opens the review of a new draft of a session with these beats. */
export async function openReview(page, world, beats, options = {}) {
  const session = addSession(world, { title: 'Retry webhooks', beats });
  const server = await openDashboard(page, world);
  const { id } = await server.api('POST', '/handoffs', { session: session.id, ...options });
  await page.goto(`${server.url}/handoffs/${id}`);
  await expect(editorOf(page)).toContainText('## Request');
  return { server, session, id, stored: () => server.api('GET', `/handoffs/${id}`) };
}
