import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findSource, followSession, hostFor, locateSources, readSessionById } from '@support/read-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { describe, expect, test } from 'vitest';
import { createPi } from '../../src/pi/index.ts';
import { jsonLines } from '../../src/shared/files.ts';

const timestamp = '2026-03-01T10:00:00.000Z';
const OLD = { path: 'pi', version: '0.74.2', help: '--model --session <path> --fork <path>' };

const entry = (message) => ({ type: 'message', timestamp, message });
const user = (content) => entry({ role: 'user', content });
const assistant = (content, fields) => entry({ role: 'assistant', content, stopReason: 'stop', ...fields });
const linked = (row, id, parentId) => ({ ...row, id, parentId });
const chained = (rows) => rows.map((row, index) => linked(row, `e${index}`, index ? `e${index - 1}` : null));
const texts = (view) => view.map(({ text }) => text);

function piHome(env) {
  const home = scratchFolder();
  const agent = createPi(hostFor(home, env?.(home)));
  function save(rows, folder = '.pi/agent/sessions/--work-my-tides.v2--') {
    const file = join(home, folder, '2026-03-01T10-00-00-000Z_my_id.jsonl');
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, jsonLines([{ type: 'session', id: 'my_id', timestamp, cwd: '/work/my-tides.v2' }, ...rows]));
  }
  return { home, agent, reader: agent.reader, save };
}

function readRows(rows) {
  const { reader, save } = piHome();
  save(rows);
  return readSessionById(reader, 'my_id');
}

describe('reader', () => {
  test('numbers survive the upgrade of a version 1 file', () => {
    const { reader, save } = piHome();
    const rows = [user('yes'), assistant('Fine'), user('yes')];
    const read = followSession(reader);
    save(rows);
    const before = read(findSource(reader, 'my_id'));
    save(chained(rows));
    expect(read(findSource(reader, 'my_id')).history).toEqual(before.history);
    expect([texts(before.history), before.meta.cwd]).toEqual([['yes', 'Fine', 'yes'], '/work/my-tides.v2']);
  });

  test('a rewind leaves the dead turns out', () => {
    const { history } = readRows([
      ...chained([user('one'), assistant('1'), user('dead')]),
      linked(user('two'), 'x', 'e1'),
    ]);
    expect(history.map(({ n }) => n)).toEqual([1, 2, 4]);
  });

  test('a missing parent ends the history, with a warning', () => {
    const { history, warning } = readRows([linked(user('one'), 'a', null), linked(user('two'), 'c', 'b')]);
    expect([texts(history), warning]).toEqual([['two'], expect.stringContaining('missing')]);
  });

  test('a broken line costs the history only itself, though pi stops at it', () => {
    const { history, live, warning } = readRows([
      linked(user('one'), 'a', null),
      'a broken line',
      linked(user('two'), 'c', 'b'),
    ]);
    expect([texts(history), texts(live), warning]).toEqual([
      ['one', 'two'],
      ['two'],
      expect.stringContaining('broken'),
    ]);
  });

  test('a loop of parents is walked once', () => {
    expect(texts(readRows([linked(user('one'), 'a', 'b'), linked(user('two'), 'b', 'a')]).history)).toEqual([
      'one',
      'two',
    ]);
  });

  test('an unknown entry is counted, and still links the others', () => {
    const { history, skipped } = readRows([
      ...chained([user('one'), { type: 'novel' }, user('two')]),
      { type: 'stray' },
    ]);
    expect([texts(history), skipped]).toEqual([['one', 'two'], { 'of an unknown type': 2 }]);
  });

  test('results find their calls when a provider reuses call ids', () => {
    const run = (command, content, isError) => [
      assistant([{ type: 'toolCall', id: 'call_0', name: 'bash', arguments: { command } }]),
      entry({ role: 'toolResult', toolCallId: 'call_0', toolName: 'bash', content, isError }),
    ];
    const { history } = readRows([...run('make', 'Command exited with code 2', true), ...run('ls', 'a.js', false)]);
    expect(history.map(({ text, result }) => [text, result.exitCode])).toEqual([
      ['make', 2],
      ['ls', 0],
    ]);
  });

  test('long results that are cut before parsing keep their outcome, their words and their pointer', () => {
    const { reader, save } = piHome();
    const long = 'x "isError":false}} '.repeat(100);
    const tool = (toolName, text, isError) => [
      assistant([{ type: 'toolCall', id: 'c', name: toolName, arguments: { path: 'a.js' } }]),
      entry({
        role: 'toolResult',
        toolCallId: 'c',
        toolName,
        content: [{ type: 'text', text }],
        details: { diff: long },
        isError,
      }),
    ];
    save([...tool('read', long, false), ...tool('read', 'Missing', true), ...tool('edit', 'Replaced é', false)]);
    const { source, history } = readSessionById(reader, 'my_id');
    expect(history.map(({ result }) => [result.outcome, result.output])).toEqual([
      ['ok', ''],
      ['failed', 'Missing'],
      ['ok', 'Replaced é'],
    ]);
    expect(reader.expand(source, history[0].result.pointer).text).toBe(long);
  });

  test('a pasted image stays behind its pointer', () => {
    const { reader, save } = piHome();
    save([user([{ type: 'image', mimeType: 'image/gif', data: 'R0lG' }])]);
    const { source, history } = readSessionById(reader, 'my_id');
    expect(reader.expand(source, history[0].pointer).images).toEqual([{ mediaType: 'image/gif', base64: 'R0lG' }]);
  });

  test('the context is the last usage, in the window that pi’s catalogue gives', () => {
    const { home, reader, save } = piHome();
    const model = { provider: 'anthropic', model: 'opus' };
    const usage = { input: 3, output: 7, cacheRead: 900, cacheWrite: 90 };
    save([assistant('1', { ...model, usage }), assistant([], { ...model, stopReason: 'error', errorMessage: '429' })]);
    const catalogue = { anthropic: { models: [{ id: 'opus', contextWindow: 200_000 }] } };
    writeFileSync(join(home, '.pi/agent/models-store.json'), JSON.stringify(catalogue));
    const { meta, history } = readSessionById(reader, 'my_id');
    expect(meta).toMatchObject({ model: 'anthropic/opus', contextTokens: 1000, contextWindow: 200_000 });
    expect(history.at(-1).reason).toBe('usage-limit');
  });

  test.each(['laptop', 'laptop/.pi', 'laptop/.pi/agent', 'laptop/.pi/agent/sessions'])(
    'finds sessions in %s',
    (extra) => {
      const { home, reader, save } = piHome();
      save([], 'laptop/.pi/agent/sessions/--work--');
      expect(locateSources(reader, [join(home, extra)])).toHaveLength(1);
    },
  );
});

test.each([
  [() => ({}), (home) => `.pi/agent/sessions/-${home.replaceAll('/', '-')}-real_1.0--`],
  [
    (home) => ({ PI_CODING_AGENT_DIR: join(home, 'moved') }),
    (home) => `moved/sessions/-${home.replaceAll('/', '-')}-real_1.0--`,
  ],
  [() => ({ PI_CODING_AGENT_SESSION_DIR: '~/flat' }), () => 'flat'],
])('writes where pi looks, by the real path, and finds it again (%#)', async (env, folder) => {
  const { home, agent } = piHome(env);
  mkdirSync(join(home, 'real_1.0'));
  symlinkSync(join(home, 'real_1.0'), join(home, 'link'));
  const turns = [
    { role: 'user', text: 'Cut in half: \ud83c' },
    { role: 'assistant', text: 'Fine' },
  ];
  const { id, file } = await agent.write({ title: 'Tides', cwd: join(home, 'link'), turns }, OLD);
  expect(dirname(file)).toBe(join(home, folder(home)));
  expect(texts(readSessionById(agent.reader, id).live)).toEqual(['Cut in half: \ufffd', 'Fine']);
});

test('an old version gets no flag that it lacks, and a prompt that it cannot take for one', () => {
  const opening = { kind: 'new', prompt: '- say "hi"', title: 'Tides' };
  const request = {
    opening,
    cwd: '/work',
    runFolder: scratchFolder(),
    mcp: { argv: ['baton'], tools: [] },
    extraArgs: [],
  };
  expect(piHome().agent.command(request, OLD)).toEqual({
    args: ['--extension', expect.any(String), expect.stringMatching(/^Read all of /)],
    warnings: [expect.stringContaining('MCP')],
  });
});
