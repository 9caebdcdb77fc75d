import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchWorld } from '@support/scratch.ts';
import { describe, expect, it } from 'vitest';
import { addRelaySession } from './support.ts';

const KEY = 'made-up-key-4f9a17c2';

async function dashboard(reply) {
  const world = await scratchWorld({ reply });
  const keys = { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY, BATON_MODEL_API_KEY: KEY };
  const server = await world.serve(undefined, { env: { ...keys, OPENAI_BASE_URL: `${world.mock.url}/v1` } });
  await server.api('PATCH', '/settings', { modelBaseUrl: `${world.mock.url}/v1` });
  return { world, server };
}

describe('the model in Settings', () => {
  it('says where text will go before any is sent, and tests each provider', async () => {
    const { world, server } = await dashboard();
    expect(await server.api('GET', '/model')).toMatchObject({ model: null, destination: null, problem: null });
    expect(await server.api('POST', '/model/test')).toMatchObject({ ok: false });

    for (const [sent, provider] of ['anthropic', 'openai', 'google', 'compatible'].entries()) {
      await server.api('PATCH', '/settings', { model: `${provider}/mock` });
      const destination = `${new URL(world.mock.url).host} on this machine`;
      expect(await server.api('GET', '/model')).toMatchObject({ destination, problem: null, fromEnvironment: false });
      expect(world.mock.requests).toHaveLength(sent);
      expect(await server.api('POST', '/model/test')).toMatchObject({ ok: true });
    }
    expect(world.mock.requests.map(({ protocol }) => protocol)).toEqual(['anthropic', 'responses', 'gemini', 'chat']);

    await server.api('PATCH', '/settings', { model: 'codex' });
    expect((await server.api('GET', '/model')).problem).toContain('Codex is not installed');
  });

  it('never stores, logs or shows a key', async () => {
    const { world, server } = await dashboard(() => ({ status: 400, error: { message: `Bad key ${KEY}` } }));
    const seen = [];
    for (const change of [{ model: KEY }, { model: 'pi/--flag' }, { modelBaseUrl: `${world.mock.url}/?key=${KEY}` }]) {
      const response = await server.request('PATCH', '/settings', change);
      expect(response.status).toBe(400);
      seen.push(await response.text());
    }
    await server.api('PATCH', '/settings', { model: 'compatible/mock', writer: 'model' });
    const { id } = await server.api('POST', '/handoffs', { session: addRelaySession(world).id });
    await expect.poll(async () => (await server.api('GET', `/handoffs/${id}`)).writerNote).toContain('Bad key');
    seen.push(await server.api('POST', '/model/test'));
    for (const path of ['/model', '/settings', `/handoffs/${id}`]) seen.push(await server.api('GET', path));
    await server.stop();

    const files = readdirSync(world.data, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'));
    expect([JSON.stringify(seen), server.log(), ...stored].filter((text) => text.includes(KEY))).toEqual([]);
  });
});
