import { once } from 'node:events';
import { inspect } from 'node:util';
import { piecewiseModel } from '@support/piecewise-model.ts';
import { describe, expect, it } from 'vitest';
import { call, parseBaseUrl } from '../src/index.ts';
import { KEY, mockModel, modelAt, PROMPT } from './mock.ts';

const AT_ONCE = { 'retry-after-ms': '1' };
const failureOf = (model) => call(model, PROMPT, {}).then(expect.unreachable, (error) => error);

describe.each([
  ['anthropic', 'anthropic', '/v1/messages'],
  ['openai', 'responses', '/v1/responses'],
  ['google', 'gemini', '/v1beta/models/mock:streamGenerateContent'],
  ['compatible', 'chat', '/v1/chat/completions'],
])('%s', (name, protocol, path) => {
  it('streams a reply and counts its tokens, offering no tool', async () => {
    const { mock, model } = await mockModel(() => ({ text: 'Hello.' }), name);
    const pieces = [];
    const reply = await call(model, PROMPT, { onText: (piece) => pieces.push(piece) });
    expect(reply).toEqual({ text: 'Hello.', usage: { inputTokens: 10, outputTokens: 5 } });
    expect(pieces.join('')).toBe('Hello.');
    expect(mock.requests).toMatchObject([
      { protocol, path, model: 'mock', toolNames: [], text: 'Be brief.\nSay hello.' },
    ]);
  });

  it.each([
    ['nothing', { text: ' ' }, 'the reply was empty'],
    ['half a reply', { text: 'Hel', stop: 'length' }, 'the reply was cut off'],
    ['a tool call', { toolCall: { name: 'bash', input: { command: 'ls' } } }, 'it called a tool'],
    ['an unknown model', { status: 404 }, 'has no such model'],
  ])('fails once on %s', async (_, answer, reason) => {
    const { mock, model } = await mockModel(() => answer, name);
    expect(await failureOf(model)).toMatchObject({ code: 'model_failed', message: expect.stringContaining(reason) });
    expect(mock.requests).toHaveLength(1);
  });

  it('retries errors that pass', async () => {
    const answers = [{ status: 429 }, { status: 503 }, { text: 'Hello.' }];
    const { model } = await mockModel(() => ({ ...answers.shift(), headers: AT_ONCE }), name);
    expect((await call(model, PROMPT, {})).text).toBe('Hello.');
  });

  it('gives up on a rate limit that lasts', async () => {
    const { mock, model } = await mockModel(() => ({ status: 429, headers: AT_ONCE }), name);
    expect((await failureOf(model)).message).toContain('is limiting requests');
    expect(mock.requests).toHaveLength(3);
  });

  it.each([400, 401])('keeps the key out of an error with status %i that quotes it', async (status) => {
    const { model } = await mockModel(() => ({ status, error: { message: `Bad key ${KEY}` } }), name);
    expect(inspect(await failureOf(model), { depth: 10 })).not.toContain(KEY.slice(-10));
  });

  it('sends the key in a header, and never in the text', async () => {
    let seen;
    const { url } = await piecewiseModel(({ request, body, response }) => {
      seen = { headers: Object.values(request.headers).join(), rest: request.url + body };
      response.writeHead(400).end();
    });
    await expect(call(modelAt(url, name), { ...PROMPT, text: `It printed ${KEY}` }, {})).rejects.toThrow('HTTP 400');
    expect(seen.headers).toContain(KEY);
    expect(seen.rest).not.toContain(KEY);
  });
});

describe('a call', () => {
  it('asks OpenAI not to store the reply', async () => {
    const { mock, model } = await mockModel(undefined, 'openai');
    await call(model, PROMPT, {});
    expect(mock.requests[0].body.store).toBe(false);
  });

  it('ends when the model is too slow', async () => {
    const { url } = await piecewiseModel(({ send }) => send('Hel'));
    expect((await failureOf(modelAt(url, 'compatible', { seconds: 0.2 }))).message).toContain(
      'no reply within 0.2 seconds',
    );
  });

  it('names a server that is down', async () => {
    const { url, close } = await piecewiseModel(() => {});
    await close();
    expect((await failureOf(modelAt(url))).message).toContain(`could not reach ${new URL(url).host} (ECONNREFUSED)`);
  });

  it.each(['end', 'destroy'])('does not take a stream that stops short (%s) for a whole reply', async (how) => {
    const { url } = await piecewiseModel(({ send, response }) => send('Hel').then(() => response[how]()));
    expect((await failureOf(modelAt(url))).message).toContain('the reply broke off');
  });

  it('explains an address that serves a web page', async () => {
    const { url } = await piecewiseModel(({ response }) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Hi</p>'),
    );
    expect((await failureOf(modelAt(url))).message).toContain('Check the address');
  });

  it('closes the connection when cancelled', async () => {
    let closed;
    const { url } = await piecewiseModel(({ send, response }) => {
      closed = once(response, 'close');
      send('Hel');
    });
    const cancel = new AbortController();
    const listening = { signal: cancel.signal, onText: () => cancel.abort(new Error('Enough')) };
    await expect(call(modelAt(url), PROMPT, listening)).rejects.toThrow(/^Enough$/);
    await closed;
  });

  it("drops a local model's reasoning", async () => {
    const { model } = await mockModel(() => ({ text: '<think>Hm.</think>\nHello.' }));
    expect((await call(model, PROMPT, {})).text).toBe('Hello.');
  });
});

it.each([
  ['http://localhost:11434/v1/', undefined, 'http://localhost:11434/v1'],
  ['https://proxy.example/anthropic', '/v1', 'https://proxy.example/anthropic/v1'],
  ['https://proxy.example/v1', '/v1', 'https://proxy.example/v1'],
  ['localhost:11434', undefined, undefined],
  ['https://me:hunter2@proxy.example', undefined, undefined],
  ['https://proxy.example/?key=abc', undefined, undefined],
])('reads the address %s', (typed, version, expected) => {
  expect(parseBaseUrl(typed, version)).toBe(expected);
});
