import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { scratchWorld } from '@support/scratch.ts';
import { expect, it } from 'vitest';

/** Speaks to `baton mcp` line by line, so anything else on its stdout fails the test. */
async function rawClient() {
  const server = (await scratchWorld()).start(['mcp']);
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  let id = 0;
  async function request(method, params) {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    return JSON.parse((await lines.next()).value);
  }
  return { server, request };
}

it('serves a client of revision 2026-07-28, which has no handshake, and exits when its input ends', async () => {
  const { server, request } = await rawClient();
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const call = (name, input) => request('tools/call', { name, arguments: input, _meta });

  expect((await request('server/discover', { _meta })).result).toMatchObject({
    supportedVersions: expect.arrayContaining(['2026-07-28']),
    instructions: expect.stringContaining('evidence'),
  });
  expect((await call('session_search', { query: 'tides' })).result).toMatchObject({
    resultType: 'complete',
    isError: false,
  });
  // The model can mend its arguments, so it is told. A wrong name is the client's error.
  expect((await call('session_search', { query: 7 })).result.isError).toBe(true);
  expect((await call('no_such_tool', {})).error.code).toBe(-32602);

  server.stdin.end();
  expect(await once(server, 'exit')).toEqual([0, null]);
});

it('answers the handshake of the first revision in that revision', async () => {
  const { request } = await rawClient();
  const opening = { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  expect((await request('initialize', opening)).result.protocolVersion).toBe('2024-11-05');
});
