import { homedir } from 'node:os';
import { join } from 'node:path';
import { createDock } from '@baton/terminals/dock';
import { onTestFinished, vi } from 'vitest';
import { readConfig, withDataFolder } from '../../apps/server/src/config.ts';
import { localDock } from '../../apps/server/src/handoffs/launch/place-launch.ts';
import { buildApp } from '../../apps/server/src/http/app.ts';
import { createEventHub } from '../../apps/server/src/http/events.ts';
import { closeBaton, openBaton } from '../../apps/server/src/open-baton.ts';
import { ROOT } from './needs.ts';

const TOKEN = 'test-token';

/**
 * A world's Baton in the test's own process, with its routes called by injection. `request` and `api` are those of
 * `world.serve()`. Nothing runs in the background, so `baton.indexer.catchUp()` stands in for the watcher.
 */
export async function openInProcess({ home, cwd, data, env }) {
  vi.stubEnv('HOME', home);
  if (homedir() !== home) throw new Error('The scratch home did not take effect.');
  const opened = await openBaton(withDataFolder({ ...readConfig(join(ROOT, 'dist')), env, cwd, home }, data));
  const dock = createDock(() => {});
  const baton = { ...opened, dock: localDock(opened, dock) };
  const app = await buildApp(baton, { token: TOKEN, dock, events: createEventHub(), controls: {} });
  onTestFinished(async () => {
    await Promise.all([app.close(), dock.closeAll()]);
    closeBaton(baton);
    vi.unstubAllEnvs();
  });

  async function request(method, path, body) {
    const headers = { authorization: `Bearer ${TOKEN}` };
    const response = await app.inject({ method, url: `/api${path}`, headers, body });
    return new Response(response.body, { status: response.statusCode });
  }
  async function api(method, path, body) {
    const response = await request(method, path, body);
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${await response.text()}`);
    return response.json();
  }
  return { baton, request, api };
}
