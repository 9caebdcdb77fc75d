import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  findSource,
  followSession,
  hostFor,
  locateSources,
  readSession,
  readSessionById,
} from '@support/read-session.ts';
import { BEATS, expectWellFormed } from '@support/reader-conformance.ts';
import { scratchFolder } from '@support/scratch.ts';
import { buildOpenCode, changeDatabase, insertSession, messageWriter } from '@support/sessions/opencode.ts';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../../../store/src/database/sqlite.ts';
import { createOpenCode } from '../../src/opencode/index.ts';

const START = 1.79e12;
const EXCHANGE = [{ user: 'Use metres.' }, { assistant: 'Done.' }];

function world(beats = EXCHANGE) {
  const home = scratchFolder();
  const build = (id, more) => buildOpenCode(home, { id, cwd: '/work/my-tides.v2', startedAt: START, beats: more });
  const session = build('a', beats);
  const { reader } = createOpenCode(hostFor(home));
  const follow = followSession(reader);
  let added = 0;
  return {
    ...session,
    home,
    build,
    reader,
    root: dirname(session.file),
    read: () => readSessionById(reader, session.id),
    follow: () => follow(findSource(reader, session.id)),
    sql: (sql, ...values) => changeDatabase(home, (database) => database.prepare(sql).run(...values)),
    /** Stores a message after all the others, or again if its id is given. */
    put({ id = `msg_z${++added}`, ...info }, parts) {
      const time = { created: START + 1e6 + Number(id.slice(5)) * 10, ...info.time };
      const message = {
        info: { id, ...info, time },
        parts: parts.map((part, at) => ({ id: `prt_${id}${at}`, ...part })),
      };
      changeDatabase(home, (database) => messageWriter(database, session.id)(message));
      return id;
    },
  };
}

const text = (words, more) => ({ type: 'text', text: words, ...more });
const tool = (name, state) => ({ type: 'tool', tool: name, callID: 'call_1', state });
const lines = (view) => view.map((message) => `${message.reason ?? message.kind}: ${message.text}`);
const content = ({ history, live, meta }) => ({ history, live, meta });
const unnumbered = (session) => JSON.parse(JSON.stringify(content(session), (key, value) => (key === 'n' ? 0 : value)));

describe('messages', () => {
  test('each kind of beat is read for what it is', () => {
    const session = world(BEATS).read();
    expectWellFormed(session);
    expect(
      session.history.map(
        ({ kind, reason, action, result }) => reason ?? (action ? `${action.type} ${result.outcome}` : kind),
      ),
    ).toEqual(
      'user,read ok,edit ok,run failed,assistant,summary,user,skill ok,todos ok,edit failed,interrupt,user,assistant,user,usage-limit'.split(
        ',',
      ),
    );
    expect(session.live[0]).toMatchObject({ kind: 'summary', text: 'Heights are now stored in metres.' });
    expect(session.live.map(({ kind }) => kind)).not.toContain('notice');
    expect(session.meta).toEqual({ cwd: '/work/my-tides.v2', model: 'mock/mock-1', contextTokens: expect.any(Number) });
  });

  test('only typed text is the user’s', () => {
    const { put, read } = world([]);
    put({ role: 'user' }, [text('See @a.js'), text('Called the Read tool', { synthetic: true })]);
    put({ role: 'user' }, [text('Continue if you have next steps', { synthetic: true })]);
    put({ role: 'user' }, [text('A plugin’s banner', { ignored: true })]);
    const parentID = put({ role: 'user' }, [text('The following tool was executed by the user', { synthetic: true })]);
    put({ role: 'assistant', parentID }, [tool('bash', { status: 'completed', input: { command: 'ls' }, output: '' })]);
    expect(lines(read().history)).toEqual(['user: See @a.js', 'tool: ls']);
    expect(read().history[1].action.byUser).toBe(true);
  });

  test('feedback on a declined call and answers to questions are the user’s words', () => {
    const { put, read } = world([]);
    const error = 'The user rejected permission to use this specific tool call with the following feedback: Use pnpm';
    const questions = [{ question: 'Which unit?' }];
    put({ role: 'assistant' }, [
      tool('bash', { status: 'error', input: { command: 'npm i' }, error }),
      tool('question', { status: 'completed', input: { questions }, output: '…', metadata: { answers: [['Metres']] } }),
    ]);
    expect(read().history).toMatchObject([
      { result: { outcome: 'declined' } },
      { kind: 'user', text: 'Use pnpm', replyTo: 'bash: npm i' },
      { result: { outcome: 'ok' } },
      { kind: 'user', text: 'Metres', replyTo: 'Which unit?' },
    ]);
  });

  test('a long output and an image stay behind their pointers', () => {
    const output = 'line\n'.repeat(3_000_000);
    const { put, read, reader } = world([{ run: 'yes', output }]);
    put({ role: 'user' }, [text('Like this'), { type: 'file', url: 'data:image/png;base64,AAAA' }]);
    const { history, source } = read();
    expect(history[0].result.output.length).toBeLessThan(2500);
    expect(reader.expand(source, history[0].result.pointer).text === output).toBe(true);
    expect(reader.expand(source, history[1].pointer).images).toEqual([{ mediaType: 'image/png', base64: 'AAAA' }]);
    expect(reader.expand(source, { message: 'msg_gone' })).toBeUndefined();
  });

  test('messages follow their times, though the time in their ids wraps', () => {
    const { home, id, read } = world([]);
    changeDatabase(home, (database) => {
      for (const [at, name] of ['msg_fff', 'msg_000'].entries()) {
        const info = { id: name, role: 'user', time: { created: START + at } };
        messageWriter(database, id)({ info, parts: [{ id: `prt_${at}`, ...text(name) }] });
      }
    });
    expect(lines(read().history)).toEqual(['user: msg_fff', 'user: msg_000']);
  });

  test('the context window comes from the catalogue', () => {
    const { home, read } = world();
    mkdirSync(join(home, '.cache/opencode'), { recursive: true });
    const catalogue = { mock: { models: { 'mock-1': { limit: { context: 200_000 } } } } };
    writeFileSync(join(home, '.cache/opencode/models.json'), JSON.stringify(catalogue));
    expect(read().meta.contextWindow).toBe(200_000);
  });

  test('damaged rows cost only themselves', () => {
    const { home, read } = world(BEATS);
    const wrong = ['null', '-1', '""', '"__proto__"', '[]', '[null]', '{}'];
    const damage = fc.tuple(fc.constantFrom('message', 'part'), fc.nat(), fc.nat(), fc.constantFrom(...wrong));
    const property = fc.property(damage, ([table, row, pick, value]) => {
      changeDatabase(home, (database) => {
        const places = database.prepare(`SELECT ${table}.id, fullkey FROM ${table}, json_tree(data)`).all();
        const { id, fullkey } = places[(row + pick) % places.length];
        database.prepare(`UPDATE ${table} SET data = json_set(data, ?, json(?)) WHERE id = ?`).run(fullkey, value, id);
      });
      expectWellFormed(read());
    });
    fc.assert(property, { seed: 20_261, numRuns: 120 });
  });

  test('rows that are not JSON, or of an unknown type, are counted', () => {
    const { put, sql, read } = world();
    put({ role: 'oracle' }, []);
    put({ role: 'assistant' }, [{ type: 'hologram' }, text('Still here.')]);
    sql('UPDATE message SET data = ? WHERE id = ?', '{"ro', put({ role: 'user' }, []));
    expect(lines(read().history).at(-1)).toBe('assistant: Still here.');
    expect(read().skipped).toEqual({ 'of an unknown type': 1, 'not a JSON object': 1 });
  });
});

describe('a session that changes', () => {
  test('read after every beat, it equals a fresh read', () => {
    const { append, follow, read } = world([]);
    for (const beat of BEATS) {
      append([beat]);
      expect(content(follow())).toEqual(content(read()));
    }
  });

  test('a streaming reply changes only its own session’s stamp, and extends the views', () => {
    const { put, follow, read, reader, build, id: streaming } = world();
    build('b', EXCHANGE);
    const stamps = () => Object.fromEntries(locateSources(reader).map(({ id, stamp }) => [id, stamp]));
    follow();
    const id = put({ role: 'assistant' }, [text('')]);
    put({ role: 'user' }, []);
    follow();
    const before = stamps();
    put({ id, role: 'assistant' }, [text('Running.'), tool('bash', { status: 'running', input: { command: 'ls' } })]);
    expect(Object.keys(before).filter((each) => before[each] !== stamps()[each])).toEqual([streaming]);
    expect(content(follow())).toEqual(content(read()));
    expect(follow().history.at(-1)).toMatchObject({ kind: 'tool', text: 'ls' });
  });

  test('an append reads only the latest reply and what follows', () => {
    const { reader, id, append, follow } = world(BEATS);
    const events = (cursor) => [...reader.parse(findSource(reader, id), cursor)];
    const { cursor } = events().at(-1);
    follow();
    append(EXCHANGE);
    expect(events(cursor).filter(({ kind }) => kind === 'message')).toHaveLength(3);
    expect(follow().extended).toBe(true);
  });

  test('an undo hides its turn, a redo brings it back, and the next prompt deletes it', () => {
    const { put, sql, follow, read } = world();
    const messageID = put({ role: 'user' }, [text('Approach A')]);
    put({ role: 'assistant' }, [text('Trying A')]);
    expect(follow().history).toHaveLength(4);
    sql('UPDATE session SET revert = ?', JSON.stringify({ messageID }));
    expect(lines(follow().live)).toEqual(['user: Use metres.', 'assistant: Done.']);
    sql('UPDATE session SET revert = NULL');
    expect(follow().history).toHaveLength(4);
    sql('DELETE FROM message WHERE id >= ?', messageID);
    put({ role: 'user' }, [text('Approach B')]);
    expect(follow().history.at(-1)).toMatchObject({ text: 'Approach B', n: 5 });
    expect(unnumbered(follow())).toEqual(unnumbered(read()));
  });
});

describe('forks', () => {
  function fork(home, original, id, created) {
    changeDatabase(home, (database) => {
      insertSession(database, { id, directory: '/work', title: 'Renamed', time: { created, updated: created } });
      const copy = (sql) => database.prepare(`${sql} WHERE session_id = :original`).run({ id, original });
      copy('INSERT INTO message SELECT id || :id, :id, time_created, time_updated, data FROM message');
      copy('INSERT INTO part SELECT id || :id, message_id || :id, :id, time_created, time_updated, data FROM part');
    });
  }

  test('are linked to their original, and share its keys', () => {
    const { home, id, reader, read } = world();
    fork(home, id, 'ses_fork', START + 1e7);
    const copy = readSessionById(reader, 'ses_fork');
    expect(copy.meta.parent).toEqual({ kind: 'fork', id });
    expect([...copy.messages.keys()]).toEqual([...read().messages.keys()]);
    expect(read().meta.parent).toBeUndefined();
  });

  test('a fork of a fork is linked to the one that it shares most with', () => {
    const { home, id, reader } = world();
    fork(home, id, 'ses_first', START + 1e7);
    const info = { id: 'msg_x', role: 'user', time: { created: START + 2e7 } };
    changeDatabase(home, (database) => messageWriter(database, 'ses_first')({ info, parts: [] }));
    fork(home, 'ses_first', 'ses_second', START + 3e7);
    expect(readSessionById(reader, 'ses_second').meta.parent.id).toBe('ses_first');
  });

  test('unrelated sessions share no key, even if they say the same at the same time', () => {
    const { build, reader, read } = world();
    const keys = [...readSessionById(reader, build('b', EXCHANGE).id).messages.keys(), ...read().messages.keys()];
    expect(new Set(keys).size).toBe(4);
  });
});

describe('locating', () => {
  function writeLegacy(root, id, words) {
    const records = {
      [`session/global/${id}`]: { id, directory: '/work', title: 'Old', time: { created: 1, updated: 2 } },
      [`message/${id}/msg_${id}`]: { role: 'user', time: { created: 1 } },
      [`part/msg_${id}/prt_1`]: text(words),
    };
    for (const [path, record] of Object.entries(records)) {
      mkdirSync(dirname(join(root, 'storage', path)), { recursive: true });
      const saved = `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`;
      writeFileSync(join(root, 'storage', `${path}.json`), saved);
    }
  }

  test('reads the older files too, and the database wins', () => {
    const { root, id, reader } = world();
    writeLegacy(root, id, 'Stale copy');
    writeLegacy(root, 'ses_old', 'Only in files');
    const firstWords = locateSources(reader).map((source) => readSession(reader, source).history[0].text);
    expect(firstWords).toEqual(['Use metres.', 'Only in files']);
  });

  test('honours XDG_DATA_HOME, OPENCODE_DB and extra folders', () => {
    const { home, file, id } = world();
    const found = (env, extra) => locateSources(createOpenCode(hostFor(scratchFolder(), env)).reader, extra);
    expect(found({})).toEqual([]);
    expect(found({ XDG_DATA_HOME: join(home, '.local/share') })).toMatchObject([{ id }]);
    expect(found({}, [home])).toMatchObject([{ id }]);
    renameSync(file, join(home, 'mine.sqlite'));
    expect(found({ OPENCODE_DB: join(home, 'mine.sqlite') })).toMatchObject([{ id }]);
  });

  test('watches the log, where commits go, and not what reading touches', () => {
    const { reader, root, file, id, append } = world();
    const watched = (name) => reader.watches(root, join(root, name));
    expect(['', 'opencode.db', 'opencode.db-wal', 'storage', 'storage/session/p/s.json'].every(watched)).toBe(true);
    expect(['opencode.db-shm', 'auth.json', 'log', 'snapshot', 'storage/part'].filter(watched)).toEqual([]);

    const holder = openSqlite(file);
    onTestFinished(() => holder.close());
    holder.prepare('SELECT 1 FROM session').get();
    append([{ user: 'Only in the log' }]);
    const [{ source }] = reader.locate(root, `${file}-wal`);
    expect(readSession(reader, source).history.at(-1).text).toBe('Only in the log');
    expect(findSource(reader, id).stamp).toBe(source.stamp);
  });

  test('a locked or damaged database is reported, and the older files are still read', () => {
    const { reader, root, file } = world();
    writeLegacy(root, 'ses_old', 'Only in files');
    const holder = openSqlite(file);
    holder.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    const reported = (reason) => [
      { kind: 'unreadable', file, reason: expect.stringContaining(reason) },
      { kind: 'source' },
    ];
    expect([...reader.locate(root)]).toMatchObject(reported('locked'));
    holder.close();
    writeFileSync(file, 'not a database'.repeat(100));
    expect([...reader.locate(root)]).toMatchObject(reported('damaged'));
  });
});

describe('prompts that no person typed', () => {
  test.each([
    [text('Finish the todos.\n<!-- OMO_INTERNAL_INITIATOR -->'), 'info: Finish the todos.'],
    [text('[SYSTEM DIRECTIVE: PLUGIN] Go on.'), 'info: [SYSTEM DIRECTIVE: PLUGIN] Go on.'],
    [text('<system-reminder>\nTask done.\n</system-reminder>'), 'info: Task done.'],
    [text('<system-reminder>Be brief.</system-reminder>\nFix it.'), 'user: Fix it.'],
    [text('[search-mode]\nAlways search.\n\n---\n\nFind it.'), 'user: Find it.'],
    [text('Why is <system-reminder> here?'), 'user: Why is <system-reminder> here?'],
    [
      text('<task id="ses_1" state="completed">\n<task_result>\nFound.\n</task_result>\n</task>', { synthetic: true }),
      'subagent-report: Found.',
    ],
  ])('%j', (part, expected) => {
    const { put, read } = world();
    put({ role: 'user' }, [part]);
    expect(lines(read().live).at(-1)).toBe(expected);
  });

  test('a subagent’s prompt is its parent’s', () => {
    const { sql, read } = world();
    sql('update session set parent_id = ?', 'ses_parent');
    expect(lines(read().history)).toEqual(['task: Use metres.', 'assistant: Done.']);
  });
});

test('a call that could not be made has failed', () => {
  const { put, read } = world();
  const state = {
    status: 'completed',
    input: { tool: 'bash', error: 'Bad JSON' },
    output: 'The arguments are invalid',
  };
  put({ role: 'assistant' }, [tool('invalid', state)]);
  expect(read().history.at(-1)).toMatchObject({
    name: 'bash',
    action: { type: 'other' },
    result: { outcome: 'failed' },
  });
});
