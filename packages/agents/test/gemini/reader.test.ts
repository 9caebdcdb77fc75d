import { appendFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findSource, followSession, hostFor, locateSources, readSessionById } from '@support/read-session.ts';
import { scratchFolder } from '@support/scratch.ts';
import { buildGemini } from '@support/sessions/gemini.ts';
import { describe, expect, test } from 'vitest';
import { projectHash } from '../../src/gemini/folders.ts';
import { createGemini } from '../../src/gemini/index.ts';
import { jsonLines } from '../../src/shared/files.ts';

const CWD = '/work/my-tides.v2 é';
const INSTALL = { path: 'unused', version: '0.72.0', help: '--resume --session-file --session-id' };

let clock = 1.79e12;
const row = (id, type, content, more) => ({ id, timestamp: new Date(++clock).toISOString(), type, content, ...more });
const user = (id, text, more) => row(id, 'user', [{ text }], more);
const reply = (id, text, toolCalls) => row(id, 'gemini', text, { model: 'gemini-2.5-pro', toolCalls });
const response = (id, name, output) => ({ functionResponse: { id, name, response: { output } } });
const call = (id, name, args, output) => ({ id, name, args, status: 'success', result: [response(id, name, output)] });
const header = (sessionId) => ({ sessionId, projectHash: projectHash(CWD), kind: 'main' });
const lines = (view) => view.map((message) => `${message.reason ?? message.kind}: ${message.text}`);

function world() {
  const home = scratchFolder();
  const agent = createGemini(hostFor(home));
  function save(path, text) {
    const file = join(home, '.gemini/tmp', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  }
  function read(rows, id = 's1') {
    save(`tides/chats/session-${id}.jsonl`, jsonLines([header(id), ...rows]));
    return readSessionById(agent.reader, id);
  }
  return { home, agent, reader: agent.reader, save, read };
}

describe('messages', () => {
  test('only typed text is the user’s', () => {
    const { history } = world().read([
      user('a', '<session_context>\nlinux\n</session_context>'),
      row('b', 'user', [{ text: 'Fix it' }, { text: '<hook_context>A report</hook_context>' }]),
      row('c', 'user', [{ text: 'See @a.js' }, { text: '\n--- Content from referenced files ---' }, { text: 'code' }]),
      user('d', 'You are an agent that writes GEMINI.md', { displayContent: [{ text: '/init' }] }),
      user('e', 'Please continue.', { displayContent: [{ text: '/init' }] }),
      user('f', '[System: You previously returned an empty response.]'),
      row('g', 'user', [
        response('x', 'glob', ''),
        { text: 'User steering update:\n<user_input>\nUse tabs\n</user_input>\nInternal' },
      ]),
      user('h', 'Please continue.'),
    ]);
    expect(history.map(({ text }) => text)).toEqual(['Fix it', 'See @a.js', '/init', 'Use tabs', 'Please continue.']);
  });

  test('answers and plan feedback are the user’s words, and a declined call did not fail', () => {
    const denied = { id: 'c3', name: 'run_shell_command', args: { command: 'rm x' }, status: 'cancelled' };
    const { history } = world().read([
      reply('a', '', [
        call('c1', 'ask_user', { questions: [{ question: 'Which unit?' }] }, '{"answers":{"0":"Metres"}}'),
        call('c2', 'exit_plan_mode', {}, 'Plan rejected. User feedback: No Redis\n\nThe plan is stored at: plan.md'),
        { ...denied, result: [response('c3', denied.name, '[Operation Cancelled] Reason: User denied execution.')] },
      ]),
    ]);
    expect(history).toMatchObject([
      { result: { outcome: 'ok' } },
      { kind: 'user', text: 'Metres', replyTo: 'Which unit?' },
      { result: { outcome: 'declined' } },
      { kind: 'user', text: 'No Redis' },
      { result: { outcome: 'declined' } },
    ]);
  });

  test('a 15 MB output is excerpted, and its pointer leads to all of it', () => {
    const home = scratchFolder();
    const output = `${'line\n'.repeat(3_000_000)}Exit Code: 7 is only text here\nend`;
    const { id } = buildGemini(home, { id: 'big', cwd: CWD, startedAt: clock, beats: [{ run: 'yes', output }] });
    const { reader } = createGemini(hostFor(home));
    const { history, source, meta } = readSessionById(reader, id);
    expect(history[0].result).toMatchObject({ outcome: 'ok', exitCode: 0, totalLines: 3_000_002 });
    expect(reader.expand(source, history[0].result.pointer).text === output).toBe(true);
    expect(meta).toMatchObject({ cwd: CWD, model: 'gemini-2.5-pro', contextWindow: 1_048_576 });
  });

  test('rows of an unknown type are counted', () => {
    const { history, skipped } = world().read([row('a', 'oracle', ''), { $future: 1 }, user('b', 'Hello')]);
    expect([lines(history), skipped]).toEqual([['user: Hello'], { 'of an unknown type': 2 }]);
  });
});

describe('the log of edits', () => {
  const ran = [call('c1', 'run_shell_command', { command: 'ls' }, 'Output: src\nProcess Group PGID: 1')];
  const original = () => [user('a', 'yes'), reply('b', 'One'), user('c', 'yes'), reply('d', 'Two', ran)];
  const compacted = (mark) => [
    user(`snapshot${mark}`, `<state_snapshot>${mark}</state_snapshot>`),
    row(`ack${mark}`, 'gemini', [{ text: 'Got it. Thanks for the additional context!' }]),
    user(`c${mark}`, 'yes'),
    row(`d${mark}`, 'gemini', [{ text: 'Two' }, { functionCall: { id: 'c1', name: ran[0].name, args: ran[0].args } }]),
    row(`e${mark}`, 'user', ran[0].result),
  ];
  const HISTORY = ['user: yes', 'assistant: One', 'user: yes', 'assistant: Two', 'tool: ls'];

  test('turns that compactions copy are in history once, and live under their first numbers', () => {
    const { history, live } = world().read([
      ...original(),
      ...compacted(1),
      { $patch: { removeIds: ['a', 'b', 'c', 'd'] } },
      ...compacted(2),
      { $patch: { removeIds: ['snapshot1', 'ack1', 'c1', 'd1', 'e1'] } },
    ]);
    expect(history.map(({ kind }) => kind).slice(5)).toEqual(['summary', 'summary']);
    expect(lines(history).slice(0, 5)).toEqual(HISTORY);
    expect(live).toEqual([history[6], ...history.slice(2, 5)]);
  });

  test('the same holds when the whole list is replaced', () => {
    const { history, live } = world().read([...original(), { $set: { messages: compacted(1) } }]);
    expect(lines(history).slice(0, -1)).toEqual(HISTORY);
    expect(live).toEqual([history[5], ...history.slice(2, 5)]);
  });

  test('a fork of a compacted session has only the copies, with their results', () => {
    const { history } = world().read(compacted(1));
    expect(history.at(-1)).toMatchObject({ text: 'ls', result: { outcome: 'ok', output: 'src' } });
  });

  test('a rewind to a kept turn drops it and keeps the summary', () => {
    const { history, live } = world().read([
      ...original(),
      ...compacted(1),
      { $patch: { removeIds: ['a', 'b', 'c', 'd'] } },
      reply('f', 'Three'),
      { $rewindTo: 'c1' },
    ]);
    expect(history.map(({ kind }) => kind)).toEqual(['user', 'assistant', 'summary']);
    expect(live).toEqual([history[2]]);
  });

  test('a prompt that a usage limit rolled back stays in history', () => {
    const { history, live } = world().read([
      user('a', 'Go on'),
      { $rewindTo: 'a' },
      row('b', 'error', '[API Error: You have exhausted your daily quota on this model.]'),
      row('c', 'info', 'This request failed. Press F12 for diagnostics'),
    ]);
    expect(history).toMatchObject([{ text: 'Go on' }, { reason: 'usage-limit' }]);
    expect(live).toEqual([]);
  });

  test('so do the calls of a turn that was cancelled', () => {
    const rows = [user('a', 'Go on'), reply('b', '', ran), row('c', 'info', 'Request cancelled.'), { $rewindTo: 'a' }];
    expect(lines(world().read(rows).history)).toEqual(['user: Go on', 'tool: ls', 'interrupt: Request cancelled.']);
  });

  test('a patch can reorder, and a rewind to an unknown row empties the context', () => {
    const { read } = world();
    const rows = [user('a', 'A'), user('b', 'B'), user('c', 'C')];
    expect(lines(read([...rows, { $patch: { orderIds: ['b', 'a'] } }]).live)).toEqual([
      'user: C',
      'user: B',
      'user: A',
    ]);
    expect(read([...rows, { $rewindTo: 'missing' }]).live).toEqual([]);
  });

  test('a file that was rewritten, and is now longer, is read again', () => {
    const { read, reader } = world();
    const follow = followSession(reader);
    follow(read([user('a', 'Before')]).source);
    expect(lines(follow(read([user('b', 'After'), reply('c', 'Yes')]).source).history)).toEqual([
      'user: After',
      'assistant: Yes',
    ]);
  });
});

describe('locating', () => {
  test('a fork is linked and shares keys; unrelated sessions with made-up ids do not', () => {
    const { read } = world();
    const rows = [user('0199c0de-0000-4000-8000-000000000001', 'Hello'), reply('m2', 'Hi')];
    const first = read(rows);
    const fork = read([row('import-1', 'info', `Imported session from ${first.source.file}`), ...rows], 's2');
    expect(fork.meta.parent).toEqual({ kind: 'fork', id: 's1' });
    expect([...fork.messages.keys()].map((key) => first.messages.has(key))).toEqual([true, false]);
  });

  test('three copies of an upgraded session are one, the newest', () => {
    const { save, reader, home } = world();
    const old = JSON.stringify({ ...header('s1'), messages: [row('a', 'user', 'Hello')] }, null, 2);
    const files = () => locateSources(reader).map(({ file }) => file);
    save('../projects.json', JSON.stringify({ projects: { [CWD]: 'tides' } }));
    const hashed = save(`${projectHash(CWD)}/chats/session-1.json`, `\ufeff${old.replaceAll('\n', '\r\n')}`);
    expect(readSessionById(reader, 's1')).toMatchObject({ meta: { cwd: CWD }, history: [{ text: 'Hello' }] });
    const named = save('tides/chats/session-1.json', old);
    expect(files()).toEqual([named]);
    const log = save('tides/chats/session-1.jsonl', jsonLines([header('s1')]));
    expect(files()).toEqual([log]);
    expect([...reader.locate(join(home, '.gemini/tmp'), hashed)]).toMatchObject([{ source: { file: log } }]);
  });

  test('a folder that is known only by its hash is found from a path in a call', () => {
    const { meta } = world().read([reply('a', '', [call('c', 'read_file', { file_path: `${CWD}/src/a.js` }, '')])]);
    expect(meta.cwd).toBe(CWD);
  });

  test('reports files that are not sessions, and looks only in chats', () => {
    const { save, reader, home } = world();
    const root = join(home, '.gemini/tmp');
    const ignored = ['tides/logs.json', 'tides/tool-outputs/a.json', 'bin/rg'].map((path) => save(path, '{}'));
    const bad = [
      save('tides/chats/session-1.jsonl', ''),
      save('tides/chats/session-2.jsonl', jsonLines([user('a', 'x')])),
    ];
    expect([...reader.locate(root)]).toMatchObject(bad.map((file) => ({ kind: 'unreadable', file })));
    expect(ignored.filter((path) => reader.watches(root, path))).toEqual([]);
    expect([root, join(root, 'tides'), ...bad].every((path) => reader.watches(root, path))).toBe(true);
  });

  test('a file elsewhere is recognised by its header, and is no subagent', () => {
    const { save, reader, home } = world();
    const located = (name, first) => [...reader.locate(home, save(`../../${name}`, jsonLines([first])))];
    const [{ source }] = located('mine.jsonl', header('s1'));
    expect(followSession(reader)(source).meta).toEqual({});
    expect(located('other.jsonl', { sessionId: 's2', type: 'user' })).toMatchObject([{ kind: 'unreadable' }]);
  });

  test('honours GEMINI_CLI_HOME and extra folders', () => {
    const { home, read } = world();
    read([]);
    const found = (env, extra) => locateSources(createGemini(hostFor(scratchFolder(), env)).reader, extra).length;
    const inExtra = ['', '.gemini', '.gemini/tmp'].map((folder) => found({}, [join(home, folder)]));
    expect([found({}), found({ GEMINI_CLI_HOME: home }), ...inExtra]).toEqual([0, 1, 1, 1, 1]);
  });

  test('a title that arrives later changes the stamp and adds no message', () => {
    const { read, reader } = world();
    const { source } = read([user('a', 'Hello')]);
    appendFileSync(source.file, jsonLines([{ $set: { summary: 'Greeting' } }]));
    expect(findSource(reader, 's1').stamp).not.toBe(source.stamp);
    expect(readSessionById(reader, 's1')).toMatchObject({ meta: { title: 'Greeting' }, history: [{ text: 'Hello' }] });
  });
});

describe('writing', () => {
  const exchange = (text) => [
    { role: 'user', text },
    { role: 'assistant', text: 'Noted.' },
  ];
  function project() {
    const all = world();
    const cwd = join(all.home, 'My_Tides');
    mkdirSync(cwd);
    return { ...all, cwd, write: (turns, at = cwd) => all.agent.write({ title: 'Tides', cwd: at, turns }, INSTALL) };
  }

  test('prompts that Gemini CLI would drop or misread come back as they were', async () => {
    const { write, reader } = project();
    const turns = ['/src/a.js', '? why', '<session_context>', '<state_snapshot>x', '\u2060x'].flatMap(exchange);
    const { live } = readSessionById(reader, (await write(turns)).id);
    expect(live.map(({ kind, text }) => ({ role: kind, text }))).toEqual(turns);
  });

  test('uses the real path, steps past another project’s folder, and repairs half a character', async () => {
    const { write, save, home, cwd } = project();
    save('my-tides/.project_root', '/elsewhere/my-tides');
    symlinkSync(cwd, join(home, 'link'));
    const { file } = await write(exchange('Cut \ud83c'), join(home, 'link'));
    expect(readFileSync(join(home, '.gemini/tmp/my-tides-1/.project_root'), 'utf8')).toBe(cwd);
    expect(file).toContain('my-tides-1/chats/session-');
    expect(readFileSync(file, 'utf8')).toContain('Cut \ufffd');
  });

  test('does not keep older sessions from being upgraded', async () => {
    const { write, save, home, cwd } = project();
    save(`${projectHash(cwd)}/chats/session-1.json`, '{}');
    await write(exchange('Hello'));
    expect(readdirSync(join(home, '.gemini/tmp'))).toEqual([projectHash(cwd)]);
  });

  test('a failed write leaves nothing', async () => {
    const { write, save, home } = project();
    save('my-tides/chats', 'a file in the way');
    await expect(write(exchange('Hello'))).rejects.toThrow();
    expect(readdirSync(join(home, '.gemini/tmp/my-tides'))).toEqual(['chats']);
  });
});

describe('the command', () => {
  const session = { id: 's1', file: '/s1.jsonl' };
  const command = (opening, help) =>
    world().agent.command({ opening, cwd: CWD, runFolder: scratchFolder(), extraArgs: [] }, { ...INSTALL, help });

  test('never gives a prompt to a resume, which would lose the session', () => {
    expect(command({ kind: 'resume', session, prompt: 'Go on' }, INSTALL.help).args).toEqual(['--resume', 's1']);
  });

  test('trusts the archive for one run, unless that would lose the answer about the project', () => {
    const { agent, home, save } = world();
    const request = { opening: { kind: 'resume', session }, runFolder: home, readableFolder: '/data', extraArgs: [] };
    const envIn = (cwd) =>
      agent.command({ ...request, cwd }, { ...INSTALL, help: '--resume --include-directories' }).env;
    save('../trustedFolders.json', '{"/work": "DO_NOT_TRUST"}');
    const rules = JSON.parse(readFileSync(envIn(CWD).GEMINI_CLI_TRUSTED_FOLDERS_PATH, 'utf8'));
    expect(rules).toEqual({ '/work': 'DO_NOT_TRUST', '/data': 'TRUST_FOLDER' });
    expect(envIn('/workshop')).toEqual({});
  });

  test('uses only flags that the installed version has', () => {
    const help = '-i, --prompt-interactive';
    expect(command({ kind: 'new', prompt: '- Go', title: '' }, help).args).toEqual([
      expect.stringMatching(/^--prompt-interactive=Read all of @/),
    ]);
    expect(() => command({ kind: 'fork', session }, help)).toThrow('Update it with');
  });
});

test('a prompt that is only an image is a message, and the end of a background command is not', () => {
  const { history } = world().read([
    row('a', 'user', [{ inlineData: { mimeType: 'image/png', data: 'AAAA' } }]),
    user('b', 'Background execution update:\n<background_output>\nDone\n</background_output>'),
  ]);
  expect(history).toMatchObject([{ kind: 'user', text: '', images: 1 }]);
});

test('a command in the background is not known to have passed', () => {
  const started = call('c', 'run_shell_command', { command: 'npm test' }, 'Command is running in background. PID: 7.');
  expect(world().read([reply('a', '', [started])]).history).toMatchObject([{ result: { outcome: 'unrecorded' } }]);
});
