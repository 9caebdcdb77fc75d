import { describe, expect, test } from 'vitest';
import { scriptCalls } from '../../src/codex/script.ts';
import {
  assistant,
  call,
  compacted,
  event,
  item,
  output,
  paginated,
  ran,
  readRows,
  script,
  texts,
  user,
} from './rows.ts';

const DONE = 'Script completed\nWall time 0.1 seconds\nOutput:\n';
const outcomes = (rows) => readRows(rows).history.map(({ text, result }) => [text, result?.outcome, result?.exitCode]);

describe('what the user said', () => {
  test('leaves out what Codex adds in their name', () => {
    const { history } = readRows([
      user('# AGENTS.md instructions for /work\n\nUse bun.'),
      user('<environment_context>\n<cwd>/work</cwd>\n</environment_context>'),
      user('<turn_aborted>\nThe user interrupted.\n</turn_aborted>'),
      user('# Context from my IDE setup:\n\n## Open tabs:\n- a.js\n\n## My request for Codex:\nFix a.js\n'),
      event('user_message', { message: 'Fix a.js' }),
      user('<div> is not centred'),
    ]);
    expect(history).toMatchObject([{ kind: 'user', text: 'Fix a.js' }, { text: '<div> is not centred' }]);
  });

  test('goes by the labels where there are any', () => {
    const labelled = (text, label) =>
      item('message', {
        role: 'user',
        content: [{ text }],
        internal_chat_message_metadata_passthrough: { content_item_kinds: [label] },
      });
    const rows = [labelled('Keep going', 'goals.continuation'), labelled('<skill> tags confuse me', 'user.text')];
    expect(texts(readRows(rows).history)).toEqual(['<skill> tags confuse me']);
  });

  test('includes answers to a question', () => {
    const { history } = readRows([
      call('c1', 'request_user_input', { questions: [{ id: 'db', question: 'Which database?' }] }),
      output('c1', JSON.stringify({ answers: { db: { answers: ['Postgres', 'user_note: never Redis'] } } })),
    ]);
    expect(history[1]).toMatchObject({ kind: 'user', text: 'Postgres\nnever Redis', replyTo: 'Which database?' });
  });

  test('the same words twice are two messages', () => {
    expect(texts(readRows([user('yes'), user('yes')]).history)).toEqual(['yes', 'yes']);
  });
});

describe('views', () => {
  test('a rollback removes whole turns, and a compaction inside them', () => {
    const { history, live } = readRows([
      ...[user('one'), assistant('1'), user('two'), compacted({ message: 'Summary' }), user('three')],
      event('thread_rolled_back', { num_turns: 2 }),
      user('four'),
    ]);
    expect(texts(history)).toEqual(['one', '1', 'four']);
    expect(live).toEqual(history);
  });

  test('a compaction keeps only the messages that it names, even if it cut them', () => {
    const long = 'Keep the tide tables exactly as the harbour office prints them. '.repeat(9);
    const replacement_history = [user(`${long.slice(0, 80)}…cut…`), user('go')].map(({ payload }) => payload);
    const rows = [
      user('go'),
      user(long),
      assistant('Fine'),
      user('go'),
      compacted({ message: 'Summary', replacement_history }),
    ];
    const { history, live } = readRows(rows);
    expect(history).toHaveLength(5);
    expect(live.map(({ n }) => n)).toEqual([2, 4, 5]);
  });

  test('an old compaction keeps all that the user said', () => {
    const { live } = readRows([user('one'), assistant('1'), compacted({ message: 'Summary' }), assistant('2')]);
    expect(texts(live)).toEqual(['one', 'Summary', '2']);
  });

  test.each([
    [{ message: 'exceeded retry limit, last status: 429 Too Many Requests' }, 'usage-limit'],
    [{ message: 'Upgrade to continue.', codex_error_info: 'usage_limit_exceeded' }, 'usage-limit'],
    [{ message: 'unexpected status 500' }, 'api-error'],
  ])('a turn that ends in %o', (error, reason) => {
    expect(readRows([event('task_complete', { error })]).history).toMatchObject([{ kind: 'notice', reason }]);
  });

  test('an unknown row costs only itself', () => {
    const { history, skipped } = readRows([{ type: 'novel', payload: {} }, item('novel'), user('Hello')]);
    expect([texts(history), skipped]).toEqual([['Hello'], { 'of an unknown type': 2 }]);
  });

  test('a line of 15 MB is read', () => {
    const { history } = readRows([call('c1', 'exec_command', { cmd: 'make' }), output('c1', 'line\n'.repeat(3e6))]);
    expect(history[0].result.totalLines).toBe(3e6);
  });
});

describe('direct calls', () => {
  test.each([
    ['Chunk ID: 1\nProcess exited with code 2\nOutput:\nProcess exited with code 0', 'failed', 2],
    ['Exit code: 0\nWall time: 1 seconds\nOutput:\nerror: only a word', 'ok', 0],
    ['{"output":"no","metadata":{"exit_code":1}}', 'failed', 1],
    ['exec command rejected by user', 'declined', undefined],
    ['aborted by user after 3.0s', 'interrupted', undefined],
    ['patch rejected: empty patch', 'failed', undefined],
    ['Chunk ID: 1\nProcess running with session ID 7\nOutput:\n', undefined, undefined],
  ])('%j', (text, outcome, exitCode) => {
    const rows = [call('c1', 'shell', { command: ['bash', '-lc', 'make'] }), output('c1', text)];
    expect(outcomes(rows)).toEqual([['make', outcome, exitCode]]);
  });

  test('polls of a slow command complete it, once', () => {
    const rows = [
      call('c1', 'exec_command', { cmd: 'make' }),
      output('c1', 'Chunk ID: 1\nProcess running with session ID 7\nOutput:\n'),
      call('c2', 'write_stdin', { session_id: 7, chars: '' }),
      output('c2', 'Chunk ID: 2\nProcess exited with code 2\nOutput:\nError 2'),
    ];
    expect(outcomes(rows)).toEqual([['make', 'failed', 2]]);
    expect(outcomes([...rows, ran('make', 2, { id: 'c1' })])).toEqual([['make', 'failed', 2]]);
  });

  test('a patch that moves and deletes files', () => {
    const input =
      '*** Begin Patch\n*** Update File: a.js\n*** Move to: b.js\n@@\n-1\n+2\n*** Delete File: c.js\n*** End Patch';
    expect(
      readRows([item('custom_tool_call', { name: 'apply_patch', input })]).history[0].action.changes,
    ).toMatchObject([
      { path: 'a.js', change: 'deleted' },
      { path: 'b.js', change: 'added', addedLines: 1, removedLines: 1 },
      { path: 'c.js', change: 'deleted' },
    ]);
  });
});

describe('code mode', () => {
  const both = 'await tools.exec_command({cmd: "make"}); await tools.exec_command({cmd: "make test"})';

  test('commands that end out of order get their own results', () => {
    const rows = paginated([script('c1', both), ran('make test', 1), ran('make', 0), output('c1', DONE, '')]);
    expect(outcomes(rows)).toEqual([
      ['make', 'ok', 0],
      ['make test', 'failed', 1],
    ]);
  });

  test('commands that the script works out as it runs come from the events', () => {
    const loop = 'for (const cmd of ["a", "b"]) await tools.exec_command({ cmd })';
    const rows = paginated([script('c1', loop), ran('a', 0), ran('b', 3), output('c1', DONE, '')]);
    expect(outcomes(rows)).toEqual([
      ['a', 'ok', 0],
      ['b', 'failed', 3],
    ]);
  });

  test('a failure goes to the call that threw, and later calls never ran', () => {
    const patch = 'await tools.apply_patch("*** Begin Patch\\n*** Add File: a\\n+1\\n*** End Patch"); ';
    const rows = paginated([script('c1', patch + both), output('c1', 'Script failed\nOutput:\n', 'Script error')]);
    expect(outcomes(rows).map(([, outcome]) => outcome)).toEqual(['failed', undefined, undefined]);
  });

  test('without events, results come from what the script printed', () => {
    const printed = [0, 1].map((exit_code) => JSON.stringify({ exit_code, output: '' }));
    expect(outcomes([script('c1', both), output('c1', DONE, ...printed)])).toEqual([
      ['make', 'ok', 0],
      ['make test', 'failed', 1],
    ]);
  });

  test('a migrated rollout has no events either', () => {
    const rows = paginated([
      script('c1', 'text(await tools.exec_command({cmd: "make"}))'),
      output('c1', DONE, '{"exit_code":2,"output":""}'),
    ]);
    expect(outcomes(rows)).toEqual([['make', 'failed', 2]]);
  });

  test('an event that comes late corrects a result that was only assumed', () => {
    const rows = [script('c1', 'await tools.exec_command({cmd: "make"})'), output('c1', DONE, ''), ran('make', 2)];
    expect(outcomes(rows)).toEqual([['make', 'failed', 2]]);
  });

  test('a script that is waited for ends with the wait', () => {
    const rows = [
      script('c1', 'await tools.mcp__docs__find({query: "tides"})'),
      output('c1', 'Script running with cell ID 4\nWall time 9 seconds\nOutput:\n'),
      call('c2', 'wait', { cell_id: '4' }),
      output('c2', DONE, 'Two pages'),
    ];
    expect(readRows(rows).history).toMatchObject([{ name: 'mcp__docs__find', result: { output: 'Two pages' } }]);
  });

  test('scripts are scanned in every style of quoting', () => {
    const source = [
      "// don't call tools.view_image( here",
      'const patch = `*** Begin Patch\n*** Add File: a\n+tools.exec_command({cmd: "no"})\n*** End Patch`;',
      'await tools.apply_patch(patch);',
      "await tools.exec_command({ cmd: 'echo \\'hi\\'', yield_time_ms: 250 });",
      'await tools.exec_command({ cmd: "ls " + folder });',
      'await tools.update_plan({ plan: [{ status: \'completed\', step: \'A\' }, { "step": "B", "status": "pending" }] });',
    ];
    expect(scriptCalls(source.join('\n'))).toEqual([
      { name: 'apply_patch', input: { input: expect.stringContaining('*** Add File: a\n') } },
      { name: 'exec_command', input: { cmd: "echo 'hi'", yield_time_ms: 250 } },
      { name: 'exec_command', input: {} },
      {
        name: 'update_plan',
        input: {
          plan: [
            { step: 'A', status: 'completed' },
            { step: 'B', status: 'pending' },
          ],
        },
      },
    ]);
  });
});

test.each(['/work/my app', 'file:///work/my%20app'])('a file that a command read in %s is named from there', (cwd) => {
  const parsed_cmd = [
    { type: 'read', path: 'src/main.rs' },
    { type: 'read', path: '/etc/hosts' },
  ];
  const [{ action }] = readRows([ran('cat src/main.rs /etc/hosts', 0, { cwd, parsed_cmd })]).history;
  expect(action).toEqual({ type: 'read', paths: ['/work/my app/src/main.rs', '/etc/hosts'] });
});
