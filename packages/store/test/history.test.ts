import { copyFileSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { changeDatabase } from '@support/sessions/opencode.ts';
import { describe, expect, test } from 'vitest';
import { getSession, isLost, secretsOf } from '../src/index.ts';
import { exchange, setUp } from './setup.ts';

const FILLER = { run: 'make', output: 'compiling\n'.repeat(900) };
const WORK = [...exchange('Never touch billing'), FILLER, ...exchange('Use redis'), FILLER, ...exchange('Ship it')];
const DAY_MS = 86_400_000;

async function indexed(agent, options) {
  const machine = setUp(options);
  const session = machine.add(agent, WORK);
  await machine.indexer.catchUp();
  async function read(view) {
    await machine.indexer.catchUp();
    return machine.messages(session, view).map(({ n, text }) => `${n} ${text}`);
  }
  return { ...machine, session, read, before: await read() };
}

function rewrite(file, change) {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
  utimesSync(file, new Date(), new Date(Date.now() + 1000));
}

describe.each(['claude', 'codex', 'pi', 'gemini'])('%s', (agent) => {
  test('a file that is cut, filled again piece by piece and continued loses and repeats nothing', async () => {
    const { session, read, before, found, index } = await indexed(agent);
    const [whole, live] = [readFileSync(session.file), await read('live')];
    for (const share of [0, 0.3, 0.6, 0.1, 1]) {
      writeFileSync(session.file, whole.subarray(0, whole.length * share));
      expect([await read(), await read('live')]).toEqual([before, live]);
      expect(await found('ship')).toEqual([session.id]);
      if (share > 0) expect(isLost(index, getSession(index, session), before.length)).toBe(share < 1);
    }
    expect(getSession(index, session)).toMatchObject({ warning: null, cwd: '/work/relay' });
    session.append([{ user: 'More' }]);
    expect(await read()).toEqual([...before, '9 More']);
  });

  test('a file that is deleted and made again by the next prompt adds to the history', async () => {
    const { session, read, before, index, indexer } = await indexed(agent);
    const [header] = readFileSync(session.file, 'utf8').split('\n');
    writeFileSync(session.file, agent === 'claude' ? '' : `${header}\n`);
    session.append(exchange('One more'));
    expect(await read()).toEqual([...before, '9 One more', '10 Done.']);
    expect(getSession(index, session).warning).toContain('8 messages');
    await indexer.rebuild();
    expect(await read()).toEqual([...before, '9 One more', '10 Done.']);
  });

  test('a message that is edited in place takes its new text and keeps its number', async () => {
    const { session, read, before, found, indexer } = await indexed(agent);
    rewrite(session.file, (text) => text.replaceAll('Use redis', 'Use xxxxx'));
    const edited = before.map((line) => line.replace('redis', 'xxxxx'));
    expect(await read()).toEqual(edited);
    expect(await found('redis')).toEqual([]);
    await indexer.rebuild();
    expect(await read()).toEqual(edited);
  });

  test('rows that vanish from the middle stay, with all that came before them', async () => {
    const { session, read, before } = await indexed(agent);
    rewrite(session.file, (text) => text.replace(/^.*Use redis.*\n/gm, ''));
    expect(await read()).toEqual(before);
  });
});

test("OpenCode's deleted rows stay and its edited ones change, but an undo that a prompt made final goes", async () => {
  const { session, read, before, home } = await indexed('opencode');
  const change = (statement) => changeDatabase(home, (database) => database.exec(statement));
  const deleteFrom = (text) =>
    change(`delete from message where time_created >= (select time_created from part where data like '%${text}%')`);
  change(
    `update part set data = replace(data, 'billing', 'payroll'); update session set time_updated = time_updated + 1`,
  );
  const edited = before.map((line) => line.replace('billing', 'payroll'));
  expect(await read()).toEqual(edited);

  deleteFrom('Ship it');
  session.append([{ user: 'Wait' }]);
  expect(await read()).toEqual([...edited.slice(0, -2), '9 Wait']);
  deleteFrom('Never touch');
  expect(await read()).toEqual([...edited.slice(0, -2), '9 Wait']);
});

test('a stale copy does not win when the longer one is deleted', async () => {
  const { session, read, home, list } = await indexed('claude');
  const copy = join(home, '.claude/projects/-elsewhere', basename(session.file));
  mkdirSync(dirname(copy));
  copyFileSync(session.file, copy);
  session.append(exchange('Only here'));
  const whole = await read();
  rmSync(session.file);
  expect(await read()).toEqual(whole);
  expect(list()).toMatchObject([{ file: copy, gone: false, warning: expect.stringContaining('2 messages') }]);
});

test('after an upgrade a session is read again under its numbers, and what is no longer a message goes', async () => {
  let isUpgraded = false;
  const upgraded = (event) => {
    if (event.body?.text === 'Use redis') return [];
    return event.body?.text === 'Ship it' ? { ...event, body: { ...event.body, text: 'Ship it now' } } : event;
  };
  const wrapReader = (reader) => ({
    ...reader,
    parse: (...args) => [...reader.parse(...args)].flatMap((event) => (isUpgraded ? upgraded(event) : event)),
    resolve: (steps) => {
      const resolved = reader.resolve(steps);
      return isUpgraded ? { ...resolved, history: resolved.history.toSpliced(3, 1) } : resolved;
    },
  });
  const { read, before, index, found, session } = await indexed('pi', { wrapReader });
  isUpgraded = true;
  expect(await read()).toEqual(before);
  index.sqlite.exec('update sessions set reader_version = 1');
  expect(await read()).toEqual(before.toSpliced(3, 1).with(-2, '7 Ship it now'));
  expect(await found('"it now"')).toEqual([session.id]);
});

test('after an upgrade the secrets of a session whose file is gone are learned from its copy', async () => {
  const { add, indexer, index } = setUp();
  const session = add('pi', [{ user: 'Look' }, { run: 'cat .env', output: 'DB_PASSWORD=Tr0ub4dor-x9' }]);
  await indexer.catchUp();
  rmSync(session.file);
  index.sqlite.exec('update sessions set reader_version = 1; delete from secrets');
  await indexer.catchUp();
  expect(secretsOf(index, session)).toMatchObject([{ value: 'Tr0ub4dor-x9' }]);
});

test('a session dated in the future is not the newest', async () => {
  const { add, indexer, list, found } = setUp();
  const future = add('pi', exchange('Same'), { startedAt: Date.now() + 400 * DAY_MS });
  const [older, newer] = [add('claude', exchange('Same')), add('codex', exchange('Same'))];
  await indexer.catchUp();
  expect(list().map(({ id }) => id)).toEqual([newer.id, older.id, future.id]);
  expect(await found('same', { sort: 'newest' })).toEqual([newer.id, older.id, future.id]);
});

test.each(['NFC', 'NFD'])('a folder whose name is in %s is found by either spelling', async (form) => {
  const { add, indexer, list } = setUp();
  const folder = '/work/café/プロジェクト/한글';
  add('pi', exchange('Hello'), { cwd: folder.normalize(form) });
  await indexer.catchUp();
  for (const typed of ['NFC', 'NFD']) {
    expect(list({ cwd: folder.normalize(typed), project: '한글'.normalize(typed) })).toHaveLength(1);
  }
});
