import { execFile, execFileSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { BUILDERS } from '@support/add-session.ts';
import { describe, expect, test } from 'vitest';
import {
  facetsOf,
  findSessions,
  forgetSession,
  getSession,
  indexStatus,
  sessionsOfHandoff,
  setTitles,
} from '../src/index.ts';
import { exchange, setUp } from './setup.ts';

const WORK = [
  { user: 'Retry failed webhook deliveries' },
  { read: 'docs/delivery.md', content: 'How deliveries work' },
  { edit: 'src/worker.ts', before: 'once()', after: 'retry()' },
  { run: 'pnpm test', output: 'Error: expected 8 attempts', exitCode: 1 },
  { assistant: 'One test fails.' },
  { compaction: 'Retries were added.' },
  ...exchange('Cap them at eight'),
];

/** More than one batch. */
const longWork = (word) =>
  Array.from({ length: 60 }, (_, turn) => [
    { user: `${word} turn${turn}` },
    { run: 'make', output: `compiling ${turn}\n`.repeat(8000) },
  ]).flat();

const texts = (messages) => messages.map(({ text }) => text);

describe.each(Object.keys(BUILDERS))('%s', (agent) => {
  test('a session that grew is indexed like one that was read at once', async () => {
    const machine = setUp();
    const session = machine.add(agent, WORK.slice(0, 1));
    for (const beat of WORK.slice(1)) {
      await machine.indexer.catchUp();
      session.append([beat]);
    }
    await machine.indexer.catchUp();
    const fresh = machine.fresh();
    await fresh.indexer.catchUp();

    expect(machine.contents()).toEqual(fresh.contents());
    expect(machine.list()).toMatchObject([{ title: 'Retry failed webhook deliveries', compactions: 1, stop: null }]);
    expect(machine.list({ file: 'src/worker.ts' })).toHaveLength(1);
    expect(await machine.found('expected attempts')).toEqual([session.id]);
  });

  test('says why a session stopped, until it goes on', async () => {
    const { add, indexer, list } = setUp();
    const session = add(agent, [...exchange('One'), { user: 'Two' }, { stop: 'usage-limit' }]);
    await indexer.catchUp();
    expect(list({ strained: true })).toMatchObject([{ stop: 'usage-limit' }]);
    session.append(exchange('Three'));
    await indexer.catchUp();
    expect(list({ strained: true })).toEqual([]);
  });

  test('reads one session by its id when nothing is indexed', async () => {
    const { add, indexer, list } = setUp();
    const session = add(agent, WORK);
    add(agent, exchange('Something else'));
    expect(await indexer.catchUpNamed(`${agent}:${session.id.slice(0, -2)}`)).toMatchObject([{ id: session.id }]);
    expect(list()).toHaveLength(1);
  });
});

test('a restart with nothing changed reads no session file', async () => {
  const { add, indexer, open, contents } = setUp();
  const files = ['claude', 'codex', 'pi', 'gemini'].map((agent) => add(agent, WORK).file);
  for (const file of files) utimesSync(file, 1, 1);
  await indexer.catchUp();
  const before = contents();
  // With its size and time kept, only opening a file would show that it has been blanked.
  for (const file of files) {
    writeFileSync(file, readFileSync(file).fill(0));
    utimesSync(file, 1, 1);
  }
  const restarted = open('data');
  await restarted.indexer.catchUp();
  expect(restarted.contents()).toEqual(before);
  expect(indexStatus(restarted.index).skipped).toEqual([]);
});

test('a half-written line is read once it is whole', async () => {
  const { add, indexer, messages, index } = setUp();
  const session = add('pi', exchange('First', 'Second'));
  const whole = readFileSync(session.file);
  writeFileSync(session.file, whole.subarray(0, -20));
  await indexer.catchUp();
  expect(texts(messages(session))).toEqual(['First']);
  appendFileSync(session.file, whole.subarray(-20));
  await indexer.catchUp();
  expect(texts(messages(session))).toEqual(['First', 'Second']);
  expect(indexStatus(index).skipped).toEqual([]);
});

test('a file that was rewritten longer leaves no stale hits, and its messages keep their numbers', async () => {
  const { add, indexer, messages, found } = setUp();
  const session = add('claude', [...exchange('Hello'), ...exchange('Use redis')]);
  await indexer.catchUp();
  writeFileSync(session.file, readFileSync(session.file, 'utf8').replaceAll('Use redis', 'Use postgres instead'));
  await indexer.catchUp();
  expect(messages(session)[2]).toMatchObject({ n: 3, text: 'Use postgres instead' });
  expect(await found('redis')).toEqual([]);
  expect(await found('postgres')).toEqual([session.id]);
});

test('a deleted session is kept, through a rebuild too, and recovers if its file returns', async () => {
  const { add, indexer, list, found } = setUp();
  const session = add('claude', WORK);
  await indexer.catchUp();
  renameSync(session.file, `${session.file}.away`);
  await indexer.rebuild();
  expect(list()).toMatchObject([{ gone: true }]);
  expect(await found('webhook')).toEqual([session.id]);
  renameSync(`${session.file}.away`, session.file);
  await indexer.catchUp();
  expect(list()).toMatchObject([{ gone: false }]);
});

test('a rebuild repairs what is stored, and one that is cancelled leaves every session searchable', async () => {
  const cancel = new AbortController();
  const { add, indexer, index, found, messages } = setUp({
    onProgress: ({ stage }) => stage === 'rebuilding' && cancel.abort(),
  });
  const sessions = Array.from({ length: 101 }, (_, number) => add('pi', exchange(`Task word${number}x`)));
  await indexer.catchUp();
  index.sqlite.exec("update messages set body = replace(body, 'Task', 'Lost')");
  const repaired = () => sessions.filter((session) => messages(session)[0].text.startsWith('Task')).length;

  await indexer.rebuild(cancel.signal);
  expect(repaired()).toBe(100);
  for (const [number, { id }] of sessions.entries()) expect(await found(`word${number}x`)).toEqual([id]);
  await indexer.rebuild();
  expect(repaired()).toBe(101);
});

test('sessions in a folder that cannot be read are not taken for deleted', async () => {
  const { add, indexer, list, index } = setUp();
  const folder = dirname(add('claude', WORK).file);
  await indexer.catchUp();
  rmSync(folder, { recursive: true });
  symlinkSync(folder, folder);
  await indexer.catchUp();
  expect(list()).toMatchObject([{ gone: false }]);
  expect(indexStatus(index).skipped).toEqual([{ file: folder, reason: expect.stringContaining('ELOOP') }]);
});

test('two files with one id are listed once, and neither erases the other', async () => {
  const { add, indexer, list, found, home } = setUp();
  const session = add('claude', exchange('Shared start'));
  const copy = join(home, '.claude/projects/-elsewhere', basename(session.file));
  mkdirSync(dirname(copy));
  copyFileSync(session.file, copy);
  session.append(exchange('Only here'));
  await indexer.catchUp();
  expect(list()).toMatchObject([{ file: session.file, messageCount: 4 }]);
  expect(await found('shared')).toEqual([session.id]);
  rmSync(copy);
  await indexer.catchUp();
  expect(list()).toMatchObject([{ file: session.file, messageCount: 4, gone: false }]);
});

test('an archived file is the same session', async () => {
  const { add, indexer, list, home } = setUp();
  const session = add('codex', WORK);
  await indexer.catchUp();
  const [{ rowId, ref, messageCount }] = list();
  const file = join(home, '.codex/archived_sessions', basename(session.file));
  mkdirSync(dirname(file));
  renameSync(session.file, file);
  await indexer.catchUp();
  expect(list()).toMatchObject([{ rowId, ref, messageCount, file, gone: false }]);
});

test('reports empty files and broken lines, which cost only themselves', async () => {
  const { add, indexer, index } = setUp();
  const [broken, empty] = [add('claude', exchange('Kept')), add('claude', [])];
  appendFileSync(broken.file, '{"cut\nnonsense\n');
  writeFileSync(empty.file, '');
  await indexer.catchUp();
  expect(indexStatus(index)).toMatchObject({ sessions: 1, messages: 2 });
  expect(indexStatus(index).skipped).toEqual(
    expect.arrayContaining([
      { file: broken.file, reason: '2 rows skipped: not a JSON object' },
      { file: empty.file, reason: 'empty file' },
    ]),
  );
});

test('a reader that fails costs one session, which is tried again', async () => {
  let failing = true;
  const fail = () => {
    throw new Error('locked');
  };
  const wrapReader = (reader) => ({
    ...reader,
    parse: (...args) => (failing && reader.agent === 'pi' ? fail() : reader.parse(...args)),
  });
  const { add, indexer, index, list } = setUp({ wrapReader });
  const { file } = add('pi', WORK);
  add('claude', WORK);
  await indexer.catchUp();
  expect(indexStatus(index)).toMatchObject({ sessions: 1, skipped: [{ file, reason: 'locked' }] });
  failing = false;
  await indexer.catchUp();
  expect(list()).toHaveLength(2);
  expect(indexStatus(index).skipped).toEqual([]);
});

test('a forgotten session leaves no trace in the files, and does not come back', async () => {
  const { add, indexer, index, list, found, data } = setUp();
  const session = add('pi', WORK);
  await indexer.catchUp();
  const holdsIt = (name) => readFileSync(join(data, name)).includes('webhook');
  expect(readdirSync(data).some(holdsIt)).toBe(true);
  forgetSession(index, session);
  expect(readdirSync(data).filter(holdsIt)).toEqual([]);
  session.append(exchange('More'));
  await indexer.rebuild();
  expect(list()).toEqual([]);
  expect(await found('webhook')).toEqual([]);
  expect(await indexer.catchUpNamed(session.id)).toEqual([]);
});

test('a session is found by its reference, id, prefix or file, in or outside the roots', async () => {
  const machine = setUp();
  const [first, second] = ['a', 'b'].map((end) =>
    machine.add('claude', exchange(end), { id: `12345678-0000-4000-8000-00000000000${end}` }),
  );
  await machine.indexer.catchUp();
  const { ref } = getSession(machine.index, first);
  expect(findSessions(machine.index, '1234')).toHaveLength(2);
  expect(findSessions(machine.index, 'codex:1234')).toEqual([]);
  expect(await machine.fresh().indexer.catchUpNamed(ref)).toMatchObject([{ id: first.id, ref }]);
  expect(await machine.fresh().indexer.catchUpFile(second.file)).toMatchObject([{ id: second.id }]);

  for (const agent of ['claude', 'codex', 'pi']) {
    const { file, id } = machine.add(agent, WORK);
    const stray = join(machine.root, basename(file));
    renameSync(file, stray);
    expect(await machine.indexer.catchUpFile(stray)).toMatchObject([{ agent, id, empty: false }]);
    rmSync(stray);
    expect(await machine.indexer.catchUpNamed(id)).toMatchObject([{ gone: true }]);
  }
});

test.each([
  [exchange('# Handoff: Cap the retries\nHandoff: h_7k2m9q · from pi'), 'Cap the retries'],
  [[...exchange('/clear'), ...exchange('Fix   the\nbuild')], 'Fix the build'],
  [[{ user: '/init' }], '/init'],
  [[{ compaction: 'We moved the queue.' }], 'We moved the queue.'],
  [exchange(`Deploy with the token ghp_${'a'.repeat(90)} now`), 'Deploy with the token…'],
  [exchange('修'.repeat(100)), `${'修'.repeat(79)}…`],
])('titles a session that has no title of its own (%#)', async (beats, title) => {
  const { add, indexer, list } = setUp();
  add('pi', beats);
  await indexer.catchUp();
  expect(list()).toMatchObject([{ title }]);
});

test.each([
  ['# Handoff: Fix the cap\nHandoff: h_t14v85fp · from pi session jdavc1', 'Fix the cap'],
  ['Fix the cap', 'Handoff: Fix the cap'],
])("an agent's title loses the heading of a brief, if it was given one (%#)", async (prompt, title) => {
  const { add, indexer, list } = setUp();
  add('codex', exchange(prompt), { title: 'Handoff: Fix the cap' });
  await indexer.catchUp();
  expect(list()).toMatchObject([{ title }]);
});

test("a rename comes before the agent's title and a suggestion after it, and each can be searched", async () => {
  const { add, indexer, index, list, found } = setUp();
  const session = add('claude', WORK, { title: 'Walrus' });
  await indexer.catchUp();
  setTitles(index, session, { suggested: 'Narwhal', renamed: 'Beluga' });
  expect([await found('beluga'), await found('walrus')]).toEqual([[session.id], []]);
  await indexer.rebuild();
  expect(list()).toMatchObject([{ title: 'Beluga' }]);
  setTitles(index, session, { renamed: null });
  expect(list()).toMatchObject([{ title: 'Walrus', suggestedTitle: 'Narwhal' }]);
});

test('a session belongs to the last handoff that its user named', async () => {
  const { add, indexer, index } = setUp();
  const session = add('codex', [
    ...exchange('Handoff: h_aaaaaa'),
    ...exchange('Handoff: h_bbbbbb', 'Handoff: h_cccccc'),
  ]);
  await indexer.catchUp();
  expect(sessionsOfHandoff(index, 'h_bbbbbb')).toMatchObject([{ id: session.id }]);
  expect(sessionsOfHandoff(index, 'h_aaaaaa')).toEqual([]);
});

test("filters, with a repository's worktrees and subfolders as one project", async () => {
  const { add, indexer, index, list, root } = setUp();
  const [repository, worktree] = [join(root, 'relay'), join(root, 'relay-fix')];
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
      cwd: repository,
      env: { PATH: process.env.PATH },
      stdio: 'ignore',
    });
  mkdirSync(join(repository, 'src'), { recursive: true });
  git('init');
  git('commit', '--allow-empty', '-m', 'Start');
  git('worktree', 'add', worktree);
  const inside = add('claude', WORK, { cwd: join(repository, 'src'), branch: 'main' });
  const beside = add('codex', exchange('Two'), { cwd: worktree, branch: 'fix' });
  const other = add('pi', exchange('Three'), { cwd: '/gone/atlas' });
  await indexer.catchUp();

  const ids = (filter) => list(filter).map(({ id }) => id);
  expect(ids({})).toEqual([other.id, beside.id, inside.id]);
  expect(ids({ project: 'relay' })).toEqual([beside.id, inside.id]);
  expect(ids({ cwd: repository })).toEqual([inside.id]);
  expect(ids({ branch: 'fix' })).toEqual([beside.id]);
  for (const file of ['delivery.md', 'livery', ' Docs / Delivery.MD ', './docs/', 'docs\\delivery.md']) {
    expect(ids({ file })).toEqual([inside.id]);
  }
  for (const file of ['"docs/delivery.md"', '@docs/delivery.md', 'delivery.md:12:5', '*.md', '**/*.md', 'docs/**']) {
    expect([file, ids({ file })]).toEqual([file, [inside.id]]);
  }
  for (const file of ['deliveries.md', '*.m', 'doc/*']) expect([file, ids({ file })]).toEqual([file, []]);
  expect(ids({ since: getSession(index, other).createdAt })).toEqual([other.id]);
  expect(ids({ until: getSession(index, inside).updatedAt })).toEqual([inside.id]);
  expect([ids({ only: [other] }), ids({ only: [] })]).toEqual([[other.id], []]);
  expect(ids({ except: [other, inside] })).toEqual([beside.id]);
  expect(facetsOf(index, { project: 'atlas' })).toMatchObject({
    total: 1,
    agents: [{ name: 'pi', count: 1 }],
    projects: [
      { name: 'relay', count: 2 },
      { name: 'atlas', count: 1 },
    ],
  });
});

test('older sessions are listed before a long, newer one has been read to its end', async () => {
  const listed = [];
  const wrapReader = (reader) => ({
    ...reader,
    *parse(source, cursor) {
      yield* reader.parse(source, cursor);
      listed.push(machine.list().length);
    },
  });
  const machine = setUp({ wrapReader });
  utimesSync(machine.add('pi', exchange('Short')).file, 1, 1);
  machine.add('pi', longWork('long'));
  await machine.indexer.catchUp();
  // As each reader reached its end: first the short session's, then the long one's.
  expect(listed).toEqual([1, 2]);
});

test('processes that run at once, some killed on the way, leave the same index as a fresh one', async () => {
  const machine = setUp();
  const sessions = ['claude', 'codex', 'pi'].map((agent) => machine.add(agent, longWork(agent)));
  const script = join(import.meta.dirname, 'index-until-killed.ts');
  const data = join(machine.root, 'contended');
  const run = (fatalEvent) =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', script, machine.home, data, String(fatalEvent)]).then(
      () => 'finished',
      (error) => error.signal ?? error.stderr,
    );
  expect(await Promise.all([5, 150, 300].map(run))).toContain('SIGKILL');
  expect(await Promise.all([0, 0, 0].map(run))).toEqual(['finished', 'finished', 'finished']);

  const contended = machine.open('contended');
  await machine.indexer.catchUp();
  expect(contended.contents()).toEqual(machine.contents());
  expect((await contended.found('turn59')).sort()).toEqual(sessions.map(({ id }) => id).sort());
});

test('an absurd usage figure is left out', async () => {
  const { add, indexer, list } = setUp();
  const { file } = add('claude', exchange('Hello'));
  writeFileSync(file, readFileSync(file, 'utf8').replace('"input_tokens":4', '"input_tokens":1e300'));
  await indexer.catchUp();
  expect(list()[0].contextTokens ?? 0).toBeLessThan(1e6);
});
