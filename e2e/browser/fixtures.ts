import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { addSession as addAgentSession } from '../support/add-session.ts';
import { createWorld } from '../support/world.ts';

export { expect };

const HOUR_MS = 3_600_000;
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Each test has its own world. It fails if the page throws, breaks its security policy or asks for a remote address. */
export const test = base.extend({
  worldOptions: [{}, { option: true }],
  world: async ({ worldOptions }, use) => {
    const world = await createWorld(worldOptions);
    await use(world);
    await world.close();
  },
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    await page.route(
      (url) => !['127.0.0.1', 'localhost'].includes(url.hostname),
      (route) => {
        faults.push(`Asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const addSession = (world, { agent = 'claude', hoursAgo = 1, ...script } = {}) =>
  addAgentSession(world, agent, { startedAt: Date.now() - hoursAgo * HOUR_MS, ...script });

/** Indexes what the world holds, starts the server and opens the dashboard. */
export async function openDashboard(page, world) {
  await world.json(['index']);
  const server = await world.serve();
  await page.goto(server.page);
  return server;
}

/** Checks the page as it stands, in light and in dark. */
export async function expectAccessible(page) {
  await page.addStyleTag({ content: '* { transition: none !important }' });
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // The page has no frames, so axe needs no second page. Only the rules on colour can tell the schemes apart.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (colorScheme === 'dark' ? axe : axe.withRules(COLOUR_RULES)).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`));
    expect(found).toEqual([]);
  }
}
