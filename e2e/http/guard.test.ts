import { readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { addSession } from '@support/add-session.ts';
import { createWorld } from '@support/world.ts';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

let world;
let server;
let session;
let routes;

/** The status of a request to our own server, with headers and a path that `fetch` would not send as they are. */
const statusOf = ({ method = 'GET', path, headers, body }) =>
  new Promise((resolve, reject) => {
    const done = (response, socket) => {
      (socket ?? response).destroy();
      resolve(response.statusCode);
    };
    request(server.url, { method, path, headers, agent: false })
      .on('response', done)
      .on('upgrade', done)
      .on('error', reject)
      .end(body);
  });

const withToken = (headers = {}) => ({ authorization: `Bearer ${server.token}`, ...headers });

beforeAll(async () => {
  world = await createWorld();
  session = addSession(world, 'claude');
  await world.json(['index']);
  server = await world.serve();
  const { paths } = await server.api('GET', '/openapi.json');
  routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary }]) => ({
      method: method.toUpperCase(),
      path: path.replaceAll(/\{\w+\}/g, '1'),
      headers: summary.startsWith('WebSocket') ? UPGRADE : {},
    })),
  );
});
afterAll(() => world.close());

describe('the guard', () => {
  it('has every route and socket in the OpenAPI document', () => {
    expect(routes.filter(({ headers }) => headers === UPGRADE).map(({ path }) => path)).toEqual([
      '/api/terminals/1/socket',
      '/api/events',
    ]);
    expect(routes.length).toBeGreaterThan(30);
  });

  it.each([
    ['no token', 401, () => ({})],
    [
      'a wrong token',
      401,
      () => ({ authorization: `Bearer ${'0'.repeat(64)}`, 'sec-websocket-protocol': 'baton, wrong' }),
    ],
    ['the token in a cookie', 401, () => ({ cookie: `token=${server.token}` })],
    ['a foreign Origin', 403, () => withToken({ origin: 'https://example.com' })],
    ['the Origin of another local port', 403, () => withToken({ origin: 'http://127.0.0.1:1' })],
    ['a null Origin', 403, () => withToken({ origin: 'null' })],
    ['a foreign Host', 403, () => withToken({ host: 'example.com' })],
    [
      'a foreign Host that agrees with its Origin',
      403,
      () => withToken({ host: 'localhost.example.com', origin: 'http://localhost.example.com' }),
    ],
  ])('refuses all of them with %s', async (_, status, headers) => {
    for (const route of routes) {
      expect([route, await statusOf({ ...route, headers: { ...route.headers, ...headers() } })]).toEqual([
        route,
        status,
      ]);
    }
  });

  it('lets its own page in, by header or by subprotocol', async () => {
    expect(await statusOf({ path: '/api/sessions', headers: withToken({ origin: server.url }) })).toBe(200);
    const headers = { ...UPGRADE, origin: server.url, 'sec-websocket-protocol': `baton, ${server.token}` };
    expect(await statusOf({ path: '/api/events', headers })).toBe(101);
  });

  it('is not fooled by the spelling of a path', async () => {
    for (const path of ['/%61pi/sessions', `/api/sessions?token=${server.token}`, '/api/nothing'])
      expect(await statusOf({ path })).toBe(401);
    const page = await (await fetch(`${server.url}/..%2f..%2fpackage.json`)).text();
    expect(page).not.toContain('packageManager');
  });

  it('never takes an id for a path', async () => {
    for (const name of [session.file, '../../token', '..\\..\\token', '%', '\0']) {
      expect((await server.request('GET', `/sessions/${encodeURIComponent(name)}`)).status).toBe(404);
      expect((await server.request('POST', '/handoffs', { session: name })).status).toBe(404);
      expect((await server.request('DELETE', `/handoffs/${encodeURIComponent(name)}`)).status).toBe(404);
    }
  });

  it('names agents and terminals from the registry only', async () => {
    for (const target of [{ agent: '/bin/sh' }, { terminal: 'sh -c id' }, { model: '--yolo' }]) {
      expect((await server.request('POST', '/handoffs', { session: session.id, target })).status).toBe(400);
    }
  });

  it('refuses a body that is too large or not JSON', async () => {
    const post = (headers, body) =>
      statusOf({
        method: 'POST',
        path: '/api/handoffs',
        body,
        headers: withToken({ 'content-type': 'application/json', ...headers }),
      });
    expect(await post({ 'content-length': 50_000_000 })).toBe(413);
    expect(await post({}, '{"session":')).toBe(400);
  });

  it('serves the page under a policy that allows nothing from elsewhere', async () => {
    const { headers, status } = await fetch(`${server.url}/sessions/abc`);
    expect([status, headers.get('content-security-policy')]).toEqual([
      200,
      expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'/),
    ]);
    expect(await statusOf({ path: '/', headers: { host: 'example.com' } })).toBe(403);
  });

  it('keeps its files private, and the token out of its log and its command line', async () => {
    await server.api('POST', '/handoffs', { session: session.id });
    const paths = [world.data, ...readdirSync(world.data, { recursive: true }).map((name) => join(world.data, name))];
    expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
    expect(server.log()).not.toContain(server.token);
    if (process.platform === 'linux')
      expect(readFileSync(`/proc/${server.pid}/cmdline`, 'utf8')).not.toContain(server.token);
  });
});
